// The calls in a program's own run that may be its search.
import { least, max, sort } from 'd3-array';
import type { ProgramInput, Script, ScriptRequest, SeenCall } from '../../protocol';
import type { Form } from './form';
import { layoutsOf, type InputLayout } from './input-layout';
import type { Aim } from './result';
import { slotsOf, type Change, type Slot } from './slots';

export interface Example extends SeenCall {
  script: Script;
  input: ProgramInput;
  slots: Slot[];
  /** For a whole program that reads its maze. */
  layout?: InputLayout;
}

export interface Found {
  forms: Form[];
  /** The variables that stood in the way of a form. */
  unknown: string[];
}

/** Of the variables that stood in the way, the fewest tell most. */
export function merged(all: readonly Found[]): Found {
  const obstacles = all.map(({ unknown }) => unknown).filter((unknown) => unknown.length > 0);
  return {
    forms: all.flatMap(({ forms }) => forms),
    unknown: least(obstacles, ({ length }) => length) ?? [],
  };
}

const HELPER =
  /neighbo|successor|(valid|safe)(?!.*(path|route))|heuristic|manhattan|show|draw|display|render|reconstruct|parse|add|bounds|^print(?!.*(path|route))/i;
const NAMED_FOR: Record<Aim, RegExp> = {
  route: /dfs|depth/i,
  moves: /bfs|breadth/i,
  cost: /dijkstra|ucs|uniform|a_?star/i,
};
/** These are not among a call's variables. */
const CLASS_CONSTANT = /^[ \t]+(?:static \w+|[A-Z_]+) *= *(\d+)/gm;
/** A search does at least this share of the work of the busiest function. */
const MIN_SHARE = 0.05;

/** A function that is named for the aim comes first, and one that is named for a weaker aim last. */
function rankOf({ name }: SeenCall, aim: Aim): number {
  const isWeaker =
    (aim !== 'route' && (NAMED_FOR.route.test(name) || /greedy/i.test(name))) ||
    (aim === 'cost' && NAMED_FOR.moves.test(name));
  const isForOther =
    Object.values(NAMED_FOR).some((pattern) => pattern.test(name)) && !NAMED_FOR[aim].test(name);
  return isWeaker ? 2 : Number(isForOther);
}

/** The likeliest first: those that return something, and of those the outermost. The whole program comes last. */
export function examplesIn(
  seen: readonly SeenCall[],
  script: Script,
  input: ProgramInput,
  aim: Aim,
): Example[] {
  const calls = seen.filter(({ name }) => name !== '');
  const busiest = max(calls, ({ name, lines }) => (name === 'main' ? 0 : lines)) ?? 0;
  const sameAs = ({ name }: SeenCall): SeenCall[] => calls.filter((other) => other.name === name);
  const linesOf = (call: SeenCall): number => max(sameAs(call), ({ lines }) => lines) ?? 0;
  const searches = sort(
    calls.filter((call) => !HELPER.test(call.name) && linesOf(call) >= MIN_SHARE * busiest),
    (call) => rankOf(call, aim),
    (call) => Number(call.name === 'main' || sameAs(call).every(({ outcome }) => outcome?.returned === null)),
    (call) => -linesOf(call),
  );
  const classConstants = [...script.source.matchAll(CLASS_CONSTANT)].map(([, number]) => Number(number));
  const exampleOf = (call: SeenCall, layout?: InputLayout): Example => ({
    ...call,
    constants: [...call.constants, ...classConstants],
    script,
    input,
    layout,
    slots: [...(layout?.slots ?? []), ...slotsOf(call.variables, call.parameters)],
  });
  const wholes = seen.filter(({ name }) => name === '');
  return [
    ...searches.map((call) => exampleOf(call)),
    ...wholes.flatMap((call) =>
      [...layoutsOf(input.text), undefined].map((layout) => exampleOf(call, layout)),
    ),
  ];
}

export const isOfInput = ({ path }: Slot): boolean => path[0] === '';

export function requestFor(
  { name, occurrence, input, layout }: Example,
  changes: readonly Change[],
): ScriptRequest {
  const patches = changes
    .filter(({ slot }) => !isOfInput(slot))
    .map(({ slot, value }) => ({ path: slot.path, value }));
  return {
    input: { ...input, text: layout?.write(changes) ?? input.text },
    trial: { name, occurrence, patches },
  };
}
