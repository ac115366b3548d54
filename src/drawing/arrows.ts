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

export function hasArrows({ arrows, frame }: Picture, { size, ratio }: Layout): boolean {
  return arrows && frame.board.hasDistances && size >= SMALLEST_CELL_WITH_ARROWS * ratio;
}

/** At the edge of each labelled cell, towards the cell that it came from. */
export function drawArrows(pen: Pen, picture: Picture, layout: Layout, palette: Palette): void {
  const { board } = picture.frame;
  const inRooms = hasRooms(picture, layout);
  const [base, tip] = inRooms ? [ROOM / 2 + 0.01, ROOM / 2 + 0.11] : [0.42, 0.58];
  let outline = '';
  for (const cell of layout.cellsInView()) {
    const parent = board.parentOf(cell);
    if (parent === NO_CELL) continue;
    const [from, to] = [layout.centre(cell), layout.centre(parent)];
    outline += arrowhead(
      between(from, to, base),
      between(from, to, tip),
      (inRooms ? 0.15 : 0.2) * layout.size,
    );
  }
  // A rim, so that it shows on any floor and on a path.
  pen.shape(outline, { stroke: palette.card, width: Math.max(1.5 * layout.ratio, 0.03 * layout.size) });
  pen.shape(outline, { fill: palette.focus });
}
