import type { Rating } from '../algorithms/explanation';
import { Action } from '../algorithms/step';
import type { Cell } from '../graph/graph';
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
  if (!step?.does(Action.label) || board.oldDistance <= step.value) return undefined;
  return { cell: step.cell, from: labelOf(frame, step.cell, board.oldDistance) };
}
