import { termsOf } from '../../../algorithms/terms';
import { cellsOf } from '../../../maze/maze-or-graph';
import type { TraceTable } from '../../../run/trace-table';

/** By the search's id. Every other search with a table counts moves. */
const NUMBERS: Partial<Record<string, string>> = {
  dijkstra: 'Each number is the lowest cost found so far.',
  astar: 'Each number is f = g + h: the cost from the start plus the estimate.',
  greedy: 'Each number is h, the estimate of the cost to the goal.',
  own: 'Each number is a label that the search gave.',
};

/** Says how to read a search's trace table. A brief key leaves the boxes to the lesson or the teacher. */
export function traceKey({ algorithm, maze }: TraceTable, isBrief = false): string {
  if (algorithm.hasTimes) return 'The numbers are times. The time goes up by 1 at each push and each pop.';
  const numbers = NUMBERS[algorithm.id] ?? 'Each number counts the moves from the start.';
  if (isBrief) return numbers;
  return `${numbers} A box marks the ${termsOf(cellsOf(maze)).cell} examined in that row.`;
}
