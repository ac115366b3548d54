import { columnName } from '../../maze/places';
import type { Layout } from './layout';
import type { Pen } from './pen';

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** The rows or columns to name: all of them, or as many as have `room` each. */
function named(count: number, size: number, room: number): number[] {
  const stride = STRIDES.find((candidate) => candidate * size >= room) ?? Infinity;
  return Array.from({ length: Math.floor(count / stride) }, (_, index) => (index + 1) * stride - 1);
}

export function drawCoordinates(pen: Pen, layout: Layout, colour: string): void {
  const { grid, size, left, top, labelSize } = layout;
  const style = { size: Math.min(labelSize, Math.max(0.8 * labelSize, size / 2)), colour, weight: 450 };
  const columnRoom = style.size * (0.6 * columnName(grid.cols - 1).length + (size < labelSize ? 1.5 : 0.4));
  for (const col of named(grid.cols, size, columnRoom)) {
    pen.text(columnName(col), { x: left + (col + 0.5) * size, y: top - 1.05 * style.size }, style);
  }
  for (const row of named(grid.rows, size, style.size * (size < labelSize ? 2 : 1.1))) {
    const at = { x: left - 0.75 * style.size, y: top + (row + 0.5) * size };
    pen.text(String(row + 1), at, { ...style, align: 'right' });
  }
}
