// Cells as rooms, and passages as corridors, which have room for their costs.
import type { Cell } from '../maze/topology';
import { passagesInView, tintOf, type Passage } from './costs';
import { between } from './geometry';
import type { Layout } from './layout';
import { band, roundedBox } from './outlines';
import { fromPixel, type Palette } from './palette';
import type { Pen } from './pen';
import { showsCosts, type Picture } from './picture';

/** As shares of a cell. */
export const ROOM = 0.6;
const CORRIDOR = 0.35;
/** In CSS pixels. */
const SMALLEST_ROOMY_CELL = 44;

export function hasRooms({ wantsRooms }: Picture, { size, ratio, leastText }: Layout): boolean {
  return wantsRooms && size >= Math.max(SMALLEST_ROOMY_CELL * ratio, 3 * leastText);
}

/** Cells to outline in a colour, with the corridors between them. */
export interface Outlined {
  cells: ArrayLike<Cell>;
  colour: string;
  isDotted?: boolean;
}

function room(layout: Layout, cell: Cell): string {
  return roundedBox(layout.centre(cell), ROOM * layout.size);
}

/** From door to door, and `overlap` pixels into each room. */
function corridor(layout: Layout, [cell, neighbour]: Passage, overlap = 0): string {
  const [from, to] = [layout.centre(cell), layout.centre(neighbour)];
  const door = ROOM / 2 - overlap / layout.size;
  return band(between(from, to, door), between(from, to, 1 - door), CORRIDOR * layout.size);
}

function drawOutlined(pen: Pen, { cells, colour, isDotted }: Outlined, layout: Layout, width: number): void {
  let outline = '';
  for (let index = 0; index < cells.length; index++) {
    if (!layout.shows(cells[index], 1)) continue;
    outline += room(layout, cells[index]);
    if (index > 0 && layout.grid.touches(cells[index - 1], cells[index]))
      outline += corridor(layout, [cells[index - 1], cells[index]]);
  }
  pen.shape(outline, { stroke: colour, width, dash: isDotted ? [0.01, 1.15 * width] : undefined });
}

/** Every outline is stroked before any floor is filled, so that only the walls round the whole are left. */
export function drawRooms(
  pen: Pen,
  picture: Picture,
  layout: Layout,
  palette: Palette,
  floorOf: (cell: Cell) => number,
  routes: readonly Outlined[],
): void {
  const { board } = picture.frame;
  const { maze } = board;
  const wall = Math.max(1.5 * layout.ratio, layout.size / 44);
  const cells = layout.cellsInView().filter((cell) => !maze.isBlocked(cell));
  const passages = passagesInView(maze, layout);

  const carved = cells.filter((cell) => board.isCarved(cell)).map((cell) => room(layout, cell));
  const outline = carved.join('') + passages.map((passage) => corridor(layout, passage)).join('');
  pen.shape(outline, { stroke: palette.ink, width: 2 * wall });
  for (const route of routes) drawOutlined(pen, route, layout, (route.isDotted ? 6 : 5) * wall);

  const floors = passages.map((passage) => corridor(layout, passage, 1));
  pen.shape(floors.join(''), { fill: palette.card });
  if (showsCosts(picture.frame)) {
    passages.forEach((passage, index) =>
      pen.shape(floors[index], { fill: tintOf(maze.cost(...passage), palette) }),
    );
  }
  for (const cell of cells) pen.shape(room(layout, cell), { fill: fromPixel(floorOf(cell)) });
}
