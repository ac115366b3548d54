import type { Rating } from '../algorithms/explanation';
import { UNREACHED, type Cell } from '../graph/graph';
import type { Frame } from './cursor';

/** How the phase's search rates a cell that it has reached, if it ranks cells at all. */
export function ratingOf(
  { span, board, timeline }: Frame,
  cell: Cell,
  cost = board.distance[cell],
): Rating | undefined {
  return span.algorithm.rating?.of(cost, timeline.plan.estimate(cell));
}

/** The number that a cell is shown with: its rating, or else its distance. */
export function labelOf(frame: Frame, cell: Cell, cost = frame.board.distance[cell]): number {
  return ratingOf(frame, cell, cost)?.label ?? cost;
}

export interface Lowering {
  cell: Cell;
  /** The label that it had. */
  from: number;
}

/** The label that the last step lowered, if it did. */
export function loweringOf(frame: Frame): Lowering | undefined {
  const { step, board } = frame;
  if (step?.kind !== 'offer' || board.oldDistance === UNREACHED) return undefined;
  return { cell: step.cell, from: labelOf(frame, step.cell, board.oldDistance) };
}

/** The cells on the list, oldest first; of a pool, in the order in which a search would take them. */
export function waitingCells(frame: Frame): Int32Array {
  const { list, counts } = frame.board;
  if (list.length === counts.waiting) return list.view();
  const pool = frame.board.pooled().map((cell) => ({ cell, ...ratingOf(frame, cell) }));
  // The sort is stable, so ties stay in reading order, as in the priority queue.
  return Int32Array.from(
    pool.sort(
      (one, other) => (one.label ?? 0) - (other.label ?? 0) || (one.tieBreak ?? 0) - (other.tieBreak ?? 0),
    ),
    ({ cell }) => cell,
  );
}
