// The maze or the grid that a JavaScript program is given.
import { ASKED, LINKED, MAX_NEIGHBOUR_CALLS, type TaskCall, type RunResult } from '../protocol';
import { formatValues } from './printing';

export interface MazeApi {
  object: object;
  /** The calls that the program has made on it so far. */
  usage(): Omit<RunResult, 'answer' | 'failure'>;
}

export function createMazeApi(
  { cells, start, goal, isDirected }: TaskCall,
  record: (id: number, cells: string[]) => void,
): MazeApi {
  const lines = new Map(cells.split('\n').map((line) => [line.slice(0, line.indexOf('\t')), line]));
  const linked: string[] = [];
  const asked = new Set<string>();
  const neighbourCalls: string[] = [];
  let hasUsedHeuristic = false;

  function fieldsOf(cell: string): string[] {
    const line = lines.get(cell);
    if (line !== undefined) return line.split('\t');
    throw new TypeError(
      `${formatValues([cell], true)} is not a cell. A cell is a name, such as "${lines.keys().next().value}".`,
    );
  }

  function costOf(cell: string, other: string): number {
    const fields = fieldsOf(cell);
    const [name] = fieldsOf(other);
    const at = fields.findIndex((field, index) => index >= 4 && index % 2 === 0 && field === name);
    if (at < 0)
      throw new RangeError(
        start === undefined
          ? `${cell} and ${other} do not touch.`
          : `No move leads from ${cell} to ${other}.`,
      );
    return Number(fields[at + 1]);
  }

  const exitsOf = (cell: string): string[] =>
    fieldsOf(cell).filter((_, index) => index >= 4 && index % 2 === 0);

  function neighbours(cell: string): string[] {
    const found = exitsOf(cell);
    asked.add(cell);
    if (neighbourCalls.length < MAX_NEIGHBOUR_CALLS) neighbourCalls.push(cell);
    record(ASKED, [cell]);
    return found;
  }

  function predecessors(cell: string): string[] {
    const found = neighbours(cell);
    return isDirected ? [...lines.keys()].filter((other) => exitsOf(other).includes(cell)) : found;
  }

  function link(cell: string, other: string): void {
    costOf(cell, other);
    linked.push(cell, other);
    record(LINKED, [cell, other]);
  }

  function position(cell: string): number[] {
    hasUsedHeuristic = true;
    return fieldsOf(cell).slice(1, 3).map(Number);
  }

  function estimate(cell: string): number {
    hasUsedHeuristic = true;
    return Number(fieldsOf(cell)[3]);
  }

  const shared = { cells: [...lines.keys()], neighbours, neighbors: neighbours, position };
  const own = start === undefined ? { link } : { start, goal, predecessors, cost: costOf, estimate };
  return {
    object: { ...shared, ...own },
    usage: () => ({ linked, asked: [...asked], neighbourCalls, hasUsedHeuristic }),
  };
}
