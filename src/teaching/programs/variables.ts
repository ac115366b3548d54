// The variables to show at one step, and a guess at how to paint each on the maze.
import { NO_CELL } from '../../graph/graph';
import type { TraceValue } from './protocol';
import { entriesOf, membersOf, type Container } from './trace';
import { numberIn, type ValueReader } from './values';

export type Paint =
  'current' | 'named' | 'rings' | 'circles' | 'shading' | 'line' | 'numbers' | 'arrows' | 'hidden';

export interface Variable {
  /** As in `queue`, or `self.queue`. */
  name: string;
  /** The function that it belongs to, where that is not the chosen call's. Globals have "global". */
  owner?: string;
  value: TraceValue;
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

/** How many entries from each end of a table are looked at to guess its paint. */
const SAMPLE_SIZE = 8;

const guessFirst = (guess: Paint, others: Paint[]): Paint[] => [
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

function paintsFor(name: string, value: TraceValue, reader: ValueReader): Paint[] {
  const container = reader.trace.containerOf(value);
  const isCell = (each: TraceValue): boolean => reader.cellIn(each) !== NO_CELL;
  const cellGuess = NAMES.end.test(name) ? 'hidden' : NAMES.current.test(name) ? 'current' : 'named';
  const asCell = guessFirst(cellGuess, ['current', 'named']);
  if (!container) return isCell(value) ? asCell : [];

  const entries = container.kind === 'dict' ? entriesOf(container) : [];
  if (entries.length > 0 && isCell(entries[0][0])) {
    const values = [...entries.slice(0, SAMPLE_SIZE), ...entries.slice(-SAMPLE_SIZE)].map(([, each]) => each);
    const isInfinite = (each: TraceValue): boolean => /^inf/i.test(reader.text(each));
    if (values.some((each) => reader.cellNamed(each) !== NO_CELL)) return guessFirst('arrows', ['shading']);
    if (values.some((each) => numberIn(each) !== undefined || isInfinite(each)))
      return guessFirst(NAMES.rating.test(name) ? 'hidden' : 'numbers', ['numbers', 'rings', 'shading']);
    const isRecord = (each: TraceValue): boolean =>
      !['list', 'Array'].includes(reader.trace.containerOf(each)?.type ?? '') && isCell(each);
    return values.some(isRecord)
      ? guessFirst('arrows', ['shading'])
      : guessFirst(NAMES.waiting.test(name) ? 'rings' : 'shading', ['rings', 'shading']);
  }

  const members = container.kind === 'list' || container.kind === 'set' ? membersOf(container) : [];
  if (
    members.length > 0 &&
    members.slice(0, SAMPLE_SIZE).every(isCell) &&
    (container.type !== 'tuple' || NAMES.path.test(name))
  )
    return guessFirst(
      guessForCells(name, container, members.length, reader.trace.containerOf(members[0])?.kind !== 'list'),
      ['rings', 'circles', 'shading', 'line'],
    );
  return isCell(value) ? asCell : [];
}

/** An object that holds lists or tables is shown by its fields, as `self.queue` is. */
function expandFields(
  name: string,
  value: TraceValue,
  reader: ValueReader,
  depth = 0,
): [string, TraceValue][] {
  const container = reader.trace.containerOf(value);
  const fields =
    container && (container.kind === 'object' || container.type === 'Object') && container.items.length <= 12
      ? entriesOf(container)
      : [];
  const isCollection = (field: TraceValue): boolean => {
    const inner = reader.trace.containerOf(field);
    return inner !== undefined && inner.kind !== 'object' && inner.type !== 'tuple';
  };
  const isRecord = fields.every(([key]) => reader.cellNamed(key) === NO_CELL);
  const isNode = container?.type === 'Object' && reader.cellIn(value, 1) !== NO_CELL;
  if (depth === 2 || !isRecord || isNode || !fields.some(([, field]) => isCollection(field)))
    return [[name, value]];
  return fields.flatMap(([key, field]) => expandFields(`${name}.${key}`, field, reader, depth + 1));
}

/**
 * The variables of the call at `depth`, then those of the outer calls and the globals that are not shadowed or
 * already shown. In a deep recursion only the outermost and the nearest are looked at.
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
    for (const [name, value] of entriesOf(call).flatMap(([key, stored]) =>
      expandFields(String(key), stored, reader),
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
        paints: isTaken
          ? guessFirst(paints[0] === 'current' ? 'named' : 'hidden', paints.slice(0, -1))
          : paints,
      });
    }
  }
  return variables;
}
