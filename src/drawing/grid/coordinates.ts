import { range } from 'd3-array';
import { columnName } from '../../graph/letters';
import type { Box } from '../geometry/boxes';
import type { Pen } from '../pens/pen';
import type { GridLayout } from './layout';

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** The indices to label: all of them, or every nth so that each has `room`. The first is numbered `origin`. */
function labelledIndices(count: number, size: number, room: number, origin: number): number[] {
  const stride = STRIDES.find((candidate) => candidate * size >= room) ?? Infinity;
  return stride === Infinity ? [] : range(origin * (stride - 1), count, stride);
}

type CoordinateLayout = Pick<
  GridLayout,
  'geometry' | 'size' | 'left' | 'top' | 'room' | 'labelSize' | 'minTextSize' | 'axes'
>;

export function drawCoordinates(pen: Pen, layout: CoordinateLayout, colour: string): void {
  const { size, left, top, labelSize, room } = layout;
  const { grid } = layout.geometry;
  if (!layout.geometry.lattice) return;
  const { first, pitch } = layout.geometry.lattice;
  const style = {
    size: Math.min(labelSize, Math.max(0.8 * labelSize, layout.minTextSize, size / 2)),
    colour,
    weight: 450,
  };
  const origin = layout.axes !== 'letters' ? 0 : 1;
  const nameOfColumn = layout.axes !== 'letters' ? String : columnName;
  const columnRoom = style.size * (0.6 * nameOfColumn(grid.cols - 1).length + (size < labelSize ? 1.5 : 0.4));
  for (const col of labelledIndices(grid.cols, pitch.x * size, columnRoom, origin)) {
    const at = { x: left + (first.x + col * pitch.x) * size, y: Math.max(top, room.y) - 1.05 * style.size };
    if (at.x >= room.x && at.x <= room.x + room.width) pen.text(nameOfColumn(col), at, style);
  }
  for (const row of labelledIndices(
    grid.rows,
    pitch.y * size,
    style.size * (size < labelSize ? 2 : 1.1),
    origin,
  )) {
    const at = { x: Math.max(left, room.x) - 0.75 * style.size, y: top + (first.y + row * pitch.y) * size };
    if (at.y >= room.y && at.y <= room.y + room.height)
      pen.text(String(row + origin), at, { ...style, align: 'right' });
  }
}

/** The strip above the maze and the strip on its left, in which the names stand. */
export function coordinateStrips({ left, top, room, labelSize, canvas }: GridLayout): Box[] {
  const slack = Math.ceil(labelSize);
  const right = Math.max(left, room.x) + slack;
  const bottom = Math.max(top, room.y) + slack;
  const width = room.x + 2 * slack;
  return [
    { x: 0, y: bottom - 3 * slack, width: canvas.width, height: 3 * slack },
    { x: right - width, y: bottom, width, height: canvas.height - bottom },
  ];
}
