import { NO_CELL } from '../../graph/graph';
import type { Pair } from '../../graph/named-graph';
import type { Layout } from '../geometry/layout';
import type { Picture } from '../picture';

/** In CSS pixels. */
const SMALLEST_CELL_WITH_ARROWS = 20;

export function hasArrows({ arrows, frame, annotations }: Picture, { size, ratio }: Layout): boolean {
  const hasAny = annotations ? annotations.arrows.length > 0 : arrows && frame.board.hasDistances;
  return hasAny && size >= SMALLEST_CELL_WITH_ARROWS * ratio;
}

/** Each cell in view that came from another, with that other. */
export function arrowsOf({ annotations, frame }: Picture, layout: Layout): Pair[] {
  const pairs =
    annotations?.arrows ?? layout.cellsInView().map((cell): Pair => [cell, frame.board.parentOf(cell)]);
  return pairs.filter(([cell, parent]) => parent !== NO_CELL && parent !== cell && layout.shows(cell));
}
