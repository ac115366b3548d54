import type { Cell } from '../../../graph/graph';
import { between, type Point } from '../../../graph/plane';
import type { BeadLayout } from './bead-layout';

/** The middle of a string. A slack one, between two hanging beads of one level, sags clear of any between them. */
export function middleOfString(
  { centres, radius }: BeadLayout,
  isHanging: boolean,
  cell: Cell,
  next: Cell,
): Point {
  const one = centres[cell];
  const other = centres[next];
  const { x, y } = between(one, other, 0.5);
  const isSlack = isHanging && Math.abs(one.y - other.y) < 1;
  return { x, y: y + (isSlack ? Math.min(1.7 * radius, Math.abs(one.x - other.x) / 6) : 0) };
}

/** The strings from each of the cells to the next, as SVG path data. */
export function traceStrings(beads: BeadLayout, isHanging: boolean, cells: ArrayLike<Cell>): string {
  const { centres } = beads;
  return Array.from(cells, (cell, index) => {
    const { x, y } = centres[cell];
    if (index === 0) return `M${x} ${y}`;
    const before = cells[index - 1];
    const straight = between(centres[before], centres[cell], 0.5);
    const bend = between(straight, middleOfString(beads, isHanging, before, cell), 2);
    return `Q${bend.x} ${bend.y} ${x} ${y}`;
  }).join('');
}
