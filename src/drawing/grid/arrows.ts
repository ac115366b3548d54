import { NO_CELL } from '../../graph/graph';
import { apart, towards } from '../../graph/plane';
import type { Layout } from '../geometry/layout';
import { arrowhead } from '../pens/outlines';
import type { Palette } from '../pens/palette';
import type { Pen } from '../pens/pen';
import type { Picture } from '../picture';
import type { Passage } from './costs';
import { hasRooms, ROOM } from './rooms';

/** In CSS pixels. */
const SMALLEST_CELL_WITH_ARROWS = 20;

export function hasArrows({ arrows, frame, annotations }: Picture, { size, ratio }: Layout): boolean {
  const hasAny = annotations ? annotations.arrows.length > 0 : arrows && frame.board.hasDistances;
  return hasAny && size >= SMALLEST_CELL_WITH_ARROWS * ratio;
}

/** Each cell in view that came from another, with that other. */
export function arrowsOf({ annotations, frame }: Picture, layout: Layout): Passage[] {
  const pairs =
    annotations?.arrows ?? layout.cellsInView().map((cell): Passage => [cell, frame.board.parentOf(cell)]);
  return pairs.filter(([cell, parent]) => parent !== NO_CELL && parent !== cell && layout.shows(cell));
}

/** At the edge of each labelled cell, towards the cell that it came from. */
export function drawArrows(pen: Pen, picture: Picture, layout: Layout, palette: Palette): void {
  const inRooms = hasRooms(picture, layout);
  const [base, tip] = inRooms ? [ROOM / 2 + 0.01, ROOM / 2 + 0.11] : [0.42, 0.58];
  let outline = '';

  for (const [cell, parent] of arrowsOf(picture, layout)) {
    // A program's table may point to a cell that is far away.
    const isThroughGap = !inRooms && layout.grid.touches(cell, parent);
    const [from, to] = [
      layout.centre(cell),
      isThroughGap ? layout.gapBetween(cell, parent) : layout.centre(parent),
    ];
    const shift = isThroughGap ? apart(from, to) - layout.size / 2 : 0;
    outline += arrowhead(
      towards(from, to, base * layout.size + shift),
      towards(from, to, tip * layout.size + shift),
      (inRooms ? 0.15 : 0.2) * layout.size,
    );
  }
  // A rim, so that it shows on any floor and on a path.
  pen.shape(outline, { stroke: palette.card, width: Math.max(1.5 * layout.ratio, 0.03 * layout.size) });
  pen.shape(outline, { fill: palette.focus });
}
