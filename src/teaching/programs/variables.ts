// The variables to show at one step, and a guess at how to paint each on the maze.
import { NO_CELL } from '../../graph/graph';
import type { Held } from './protocol';
import { entriesOf, membersOf, type Container } from './trace';
import { numberIn, type ValueReader } from './values';

export type Paint =
  'current' | 'named' | 'rings' | 'circles' | 'shading' | 'line' | 'numbers' | 'arrows' | 'hidden';

export interface Variable {
  /** As in `queue`, or `self.queue`. */
  name: string;
  /** The function that it belongs to, where that is not the chosen call's. Globals have "global". */
  owner?: string;
  value: Held;
  /** The ways in which it can be painted. The first is the guess. */
  paints: Paint[];
}

const NAMES = {
  current: /^(cur|cell$|node$|here|pos|vertex|u$|at$)/i,
  end: /^(start|goal|source|target|end)$/i,
  waiting: /queue|stack|front|open|fringe|heap|todo|waiting|layer|level|active|^p?q$/i,
  path: /path|route|trail|walk|^run$|result/i,
  choices: /neigh|around|adj|option|choice|cand|nbr|^fresh|^new/i,
  everything: /^(un|remain|cells|all|nodes|vert)/i,
  rating: /^f($|_|[A-Z])|^h($|_|[A-Z])|prior|heur|estim/,
};

/** A table is judged by so many of its entries, from each end. */
const SAMPLE = 8;

const firstOf = (guess: Paint, others: Paint[]): Paint[] => [
  guess,
  ...[...others, 'hidden' as const].filter((paint) => paint !== guess),
];

function guessForCells(name: string, { kind, shrinks }: Container, count: number, isFlat: boolean): Paint {
  if (NAMES.everything.test(name)) return kind === 'list' && count <= 4 ? 'circles' : 'hidden';
  if (NAMES.choices.test(name)) return 'circles';
  if (NAMES.waiting.test(name)) return 'rings';
  if (kind === 'list' && isFlat && NAMES.path.test(name)) return 'line';
  return shrinks ? 'rings' : 'shading';
}

function paintsFor(name: string, value: Held, reader: ValueReader): Paint[] {
  const container = reader.trace.containerOf(value);
  const isCell = (each: Held): boolean => reader.cellIn(each) !== NO_CELL;
  const asCell = firstOf(NAMES.end.test(name) ? 'hidden' : NAMES.current.test(name) ? 'current' : 'named', [
    'current',
    'named',
  ]);
  if (!container) return isCell(value) ? asCell : [];

  const entries = container.kind === 'dict' ? entriesOf(container) : [];
  if (entries.length > 0 && isCell(entries[0][0])) {
    const values = [...entries.slice(0, SAMPLE), ...entries.slice(-SAMPLE)].map(([, each]) => each);
    const isTooFar = (each: Held): boolean => /^inf/i.test(reader.text(each));
    if (values.some((each) => reader.cellNamed(each) !== NO_CELL)) return firstOf('arrows', ['shading']);
    if (values.some((each) => numberIn(each) !== undefined || isTooFar(each)))
      return firstOf(NAMES.rating.test(name) ? 'hidden' : 'numbers', ['numbers', 'rings', 'shading']);
    const isRecord = (each: Held): boolean =>
      reader.trace.containerOf(each)?.type !== 'list' &&
      reader.trace.containerOf(each)?.type !== 'Array' &&
      isCell(each);
    return values.some(isRecord)
      ? firstOf('arrows', ['shading'])
      : firstOf(NAMES.waiting.test(name) ? 'rings' : 'shading', ['rings', 'shading']);
  }

  const members = container.kind === 'list' || container.kind === 'set' ? membersOf(container) : [];
  if (
    members.length > 0 &&
    members.slice(0, SAMPLE).every(isCell) &&
    (container.type !== 'tuple' || NAMES.path.test(name))
  )
    return firstOf(
      guessForCells(name, container, members.length, reader.trace.containerOf(members[0])?.kind !== 'list'),
      ['rings', 'circles', 'shading', 'line'],
    );
  return isCell(value) ? asCell : [];
}

/** An object that holds lists or tables is shown by its fields, as `self.queue` is. */
function unfolded(name: string, value: Held, reader: ValueReader, depth = 0): [string, Held][] {
  const container = reader.trace.containerOf(value);
  const fields =
    container && (container.kind === 'object' || container.type === 'Object') && container.items.length <= 12
      ? entriesOf(container)
      : [];
  const holdsMany = (field: Held): boolean => {
    const inner = reader.trace.containerOf(field);
    return inner !== undefined && inner.kind !== 'object' && inner.type !== 'tuple';
  };
  const isRecord = fields.every(([key]) => reader.cellNamed(key) === NO_CELL);
  const isNode = container?.type === 'Object' && reader.cellIn(value, 1) !== NO_CELL;
  if (depth === 2 || !isRecord || isNode || !fields.some(([, field]) => holdsMany(field)))
    return [[name, value]];
  return fields.flatMap(([key, field]) => unfolded(`${name}.${key}`, field, reader, depth + 1));
}

/**
 * All those of the call at `depth`. Of the calls round it and the globals, those that are not hidden by a name or
 * shown already. In a deep recursion only the outermost and the nearest are looked at.
 */
export function variablesAt(reader: ValueReader, depth: number): Variable[] {
  const { calls } = reader.trace;
  const depths = [...new Set([depth, depth - 1, 2, 1, 0])].filter(
    (each) => each >= 0 && each <= depth && calls[each],
  );
  const variables: Variable[] = [];
  const seen = new Set<Container | string | undefined>();
  for (const each of depths) {
    const call = calls[each];
    if (each < depth && call.type === calls[depth].type) continue;
    for (const [name, value] of entriesOf(call).flatMap(([key, held]) =>
      unfolded(String(key), held, reader),
    )) {
      const container = reader.trace.containerOf(value);
      const isRepeat = seen.has(name) || (container && seen.has(container));
      if (each < depth && isRepeat) continue;
      seen.add(name).add(container);
      const paints = paintsFor(name.slice(name.lastIndexOf('.') + 1), value, reader);
      // Two tables of numbers, or two current cells, would hide each other.
      const isTaken =
        (paints[0] === 'numbers' || paints[0] === 'current') &&
        variables.some((other) => other.paints[0] === paints[0]);
      const owner = each === depth ? undefined : call.type || 'global';
      variables.push({
        name,
        owner,
        value,
        paints: isTaken ? firstOf(paints[0] === 'current' ? 'named' : 'hidden', paints.slice(0, -1)) : paints,
      });
    }
  }
  return variables;
}
