import { apart, towards } from '../../graph/plane';
import type { Drawing } from '../drawing';
import { arrowsOf } from '../marks/arrows';
import { arrowhead } from '../pens/outlines';
import type { GridLayout } from './layout';
import { hasRooms, ROOM } from './rooms';

/** At the edge of each labelled cell, towards the cell that it came from. */
export function drawArrows({ pen, picture, layout, palette }: Drawing<GridLayout>): void {
  const inRooms = hasRooms(picture, layout);
  const [base, tip] = inRooms ? [ROOM / 2 + 0.01, ROOM / 2 + 0.11] : [0.42, 0.58];
  let outline = '';

  for (const [cell, parent] of arrowsOf(picture, layout)) {
    // A program's table may point to a cell that is far away.
    const isThroughGap = !inRooms && layout.grid.touches(cell, parent);
    const from = layout.centre(cell);
    const to = isThroughGap ? layout.gapBetween(cell, parent) : layout.centre(parent);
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
