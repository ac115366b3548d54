import type { Cell } from '../../graph/graph';
import { distanceBetween, towards } from '../../graph/plane';
import { parentsOf } from '../marks/routes';
import { arrowhead, dart } from '../pens/outlines';
import { ROOM } from './detail';
import type { GridDrawing } from './layout';

/** At the edge of each labelled cell, towards the cell that it came from. */
export function drawArrows({ pen, picture, layout, palette }: GridDrawing, inRooms: boolean): void {
  const { grid, size } = layout;
  const { walls } = picture.frame.board;
  const [base, tip] = inRooms ? [ROOM / 2 + 0.01, ROOM / 2 + 0.11] : [0.42, 0.58];

  function arrowOf(cell: Cell, parent: Cell): string {
    const from = layout.centre(cell);
    const touches = grid.touches(cell, parent);
    // A program's table may point to a cell that is far away.
    const isThroughGap = !inRooms && touches;
    const to = isThroughGap ? layout.gapBetween(cell, parent) : layout.centre(parent);
    // A diagonal's arrow stops short of its corner, since four cells meet there.
    if (!touches && walls.canMove(cell, parent))
      return dart(towards(from, to, 0.41 * size), towards(from, to, 0.6 * size), 0.16 * size);
    const shift = isThroughGap ? distanceBetween(from, to) - size / 2 : 0;
    return arrowhead(
      towards(from, to, base * size + shift),
      towards(from, to, tip * size + shift),
      inRooms ? 0.15 * size : 0.2 * layout.contentSize,
    );
  }

  // An arrow would hide the dots of a better route.
  const places = new Map(inRooms ? [] : picture.best.map((cell, index) => [cell, index]));
  const isDotted = (cell: Cell, parent: Cell): boolean =>
    Math.abs((places.get(cell) ?? NaN) - (places.get(parent) ?? NaN)) === 1;
  const outline = parentsOf(picture, layout.cellsInView())
    .filter(([cell, parent]) => layout.shows(cell) && !isDotted(cell, parent))
    .map(([cell, parent]) => arrowOf(cell, parent))
    .join('');
  // A rim, so that it shows on any floor and on a path.
  pen.shape(outline, { stroke: palette.card, width: Math.max(1.5 * layout.ratio, 0.03 * size) });
  pen.shape(outline, { fill: palette.focus });
}
