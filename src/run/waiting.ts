import type { Rating } from '../algorithms/algorithm';
import type { Cell } from '../maze/grid';
import { LISTED } from './board';
import type { Frame } from './cursor';

/** How the phase's search rates a cell that it has reached, if it ranks cells at all. */
export function ratingOf({ span, board, timeline }: Frame, cell: Cell): Rating | undefined {
  return span.algorithm.rating?.of(board.maze.grid, cell, board.distance[cell], timeline.plan.goals);
}

/** The cells on the list, oldest first; of a pool, in the order in which a search would take them. */
export function waitingCells(frame: Frame): Int32Array {
  const { list, flags, counts } = frame.board;
  if (list.length === counts.waiting) return list.view();
  const pool: { cell: Cell; rank: number }[] = [];
  for (let cell = 0; cell < flags.length; cell++) {
    if (flags[cell] & LISTED) pool.push({ cell, rank: ratingOf(frame, cell)?.rank ?? 0 });
  }
  // The sort is stable, so ties stay in reading order, as in the heap.
  return Int32Array.from(
    pool.sort((one, other) => one.rank - other.rank),
    ({ cell }) => cell,
  );
}
