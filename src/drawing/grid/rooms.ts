// Cells as rooms, and passages as corridors, which have room for their costs.
import type { Cell } from '../../graph/graph';
import type { Pair } from '../../graph/named-graph';
import type { Drawing } from '../drawing';
import { routesOf, type Route } from '../marks/routes';
import { band, roundedBox } from '../pens/outlines';
import { fromPixel } from '../pens/palette';
import type { Pen } from '../pens/pen';
import { showsCosts, type Picture } from '../picture';
import { passagesInView, tintOf } from './costs';
import type { GridLayout } from './layout';

/** As shares of a cell. */
export const ROOM = 0.6;

/** In CSS pixels. In a smaller one, the cost in a corridor could not be read. */
export const SMALLEST_ROOMY_CELL = 36;

export function hasRooms({ wantsRooms }: Picture, { size, ratio, leastText }: GridLayout): boolean {
  return wantsRooms && size >= Math.max(SMALLEST_ROOMY_CELL * ratio, 3 * leastText);
}

/** As shares of a cell, but for the rounding, which is a share of a room. */
export interface Proportions {
  room: number;
  corridor: number;
  rounding: number;
}

export const OF_ROOMS: Proportions = { room: ROOM, corridor: 0.35, rounding: 0.19 };

function roomOf(layout: GridLayout, { room, rounding }: Proportions, cell: Cell): string {
  return roundedBox(
    layout.centre(cell),
    room * layout.size,
    room * layout.size,
    layout.isRound ? 0.5 : rounding,
  );
}

/** From the middle of one room to that of the next. */
function corridorOf(layout: GridLayout, { corridor }: Proportions, [cell, neighbour]: Pair): string {
  return band(layout.centre(cell), layout.centre(neighbour), corridor * layout.size);
}

function drawRoute(
  pen: Pen,
  { cells, colour, isDotted }: Route,
  layout: GridLayout,
  sizes: Proportions,
  width: number,
): void {
  let outline = '';
  for (let index = 0; index < cells.length; index++) {
    if (!layout.shows(cells[index], 1)) continue;
    outline += roomOf(layout, sizes, cells[index]);
    if (index > 0 && layout.grid.touches(cells[index - 1], cells[index]))
      outline += corridorOf(layout, sizes, [cells[index - 1], cells[index]]);
  }
  pen.shape(outline, { stroke: colour, width, dash: isDotted ? [0.01, 1.15 * width] : undefined });
}

/** Every outline is stroked before any floor is filled, so that only the walls round the whole are left. */
export function drawRooms(
  { pen, picture, layout, palette }: Drawing<GridLayout>,
  floorOf: (cell: Cell) => number,
  sizes = OF_ROOMS,
): void {
  const { board } = picture.frame;
  const maze = board.walls;
  const wall = Math.max(1.5 * layout.ratio, layout.size / 44);
  const cells = layout.cellsInView().filter((cell) => !maze.isBlocked(cell));
  const passages = passagesInView(maze, layout);

  const carved = cells.filter((cell) => board.isCarved(cell)).map((cell) => roomOf(layout, sizes, cell));
  const floors = passages.map((passage) => corridorOf(layout, sizes, passage));
  pen.shape(carved.join('') + floors.join(''), { stroke: palette.ink, width: 2 * wall });
  for (const route of routesOf(picture, palette))
    drawRoute(pen, route, layout, sizes, (route.isDotted ? 6 : 5) * wall);

  pen.shape(floors.join(''), { fill: palette.card });
  if (showsCosts(picture.frame)) {
    passages.forEach((passage, index) =>
      pen.shape(floors[index], { fill: tintOf(maze.cost(...passage), palette) }),
    );
  }
  for (const cell of cells) pen.shape(roomOf(layout, sizes, cell), { fill: fromPixel(floorOf(cell)) });
}
