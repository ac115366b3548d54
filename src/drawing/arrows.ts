import { NO_CELL } from '../maze/topology';
import { between } from './geometry';
import type { Layout } from './layout';
import { arrowhead } from './outlines';
import type { Palette } from './palette';
import type { Pen } from './pen';
import type { Picture } from './picture';
import { hasRooms, ROOM } from './rooms';

/** In CSS pixels. */
const SMALLEST_CELL_WITH_ARROWS = 20;

export function hasArrows({ arrows, frame, annotations }: Picture, { size, ratio }: Layout): boolean {
  const hasAny = annotations ? annotations.arrows.length > 0 : arrows && frame.board.hasDistances;
  return hasAny && size >= SMALLEST_CELL_WITH_ARROWS * ratio;
}

/** At the edge of each labelled cell, towards the cell that it came from. */
export function drawArrows(pen: Pen, picture: Picture, layout: Layout, palette: Palette): void {
  const { board } = picture.frame;
  const inRooms = hasRooms(picture, layout);
  const [base, tip] = inRooms ? [ROOM / 2 + 0.01, ROOM / 2 + 0.11] : [0.42, 0.58];
  let outline = '';
  const pairs =
    picture.annotations?.arrows ?? layout.cellsInView().map((cell) => [cell, board.parentOf(cell)]);
  for (const [cell, parent] of pairs) {
    if (parent === NO_CELL || parent === cell || !layout.shows(cell)) continue;
    const [from, to] = [layout.centre(cell), layout.centre(parent)];
    // A program's table may point to a cell that is far away.
    const reach = layout.size / Math.hypot(to.x - from.x, to.y - from.y);
    outline += arrowhead(
      between(from, to, base * reach),
      between(from, to, tip * reach),
      (inRooms ? 0.15 : 0.2) * layout.size,
    );
  }
  // A rim, so that it shows on any floor and on a path.
  pen.shape(outline, { stroke: palette.card, width: Math.max(1.5 * layout.ratio, 0.03 * layout.size) });
  pen.shape(outline, { fill: palette.focus });
}
