// Cells as rooms, and passages as corridors, which have room for their costs.
import type { Cell } from '../../graph/graph';
import type { Pair } from '../../graph/named-graph';
import type { FloorColour } from '../marks/floor-colours';
import { routesOf, type Route } from '../marks/routes';
import { showsTree } from '../marks/tree';
import { band, roundedBox } from '../pens/outlines';
import { fromPixel } from '../pens/palette';
import { showsPassageCosts } from '../picture';
import { passagesInView, tintOf } from './costs';
import { ROOM } from './detail';
import { VERTEX_IN_A_CELL, type GridDrawing } from './layout';
import { drawTreeInCorridors } from './tree';

/** Room and corridor are shares of a cell, and the rounding is a share of a room. */
interface Proportions {
  room: number;
  corridor: number;
  rounding: number;
}

/** By stage: cells, rooms, and vertices with edges. */
const PROPORTIONS: readonly Proportions[] = [
  { room: 0.92, corridor: 0.92, rounding: 0.01 },
  { room: ROOM, corridor: 0.35, rounding: 0.19 },
  { room: 2 * VERTEX_IN_A_CELL, corridor: 0.001, rounding: 0.5 },
];

/** Interpolates between two stages. */
export function morphProportions(stage: number): Proportions {
  const from = PROPORTIONS[Math.floor(stage)];
  const to = PROPORTIONS[Math.ceil(stage)];
  const blend = (key: keyof Proportions): number => from[key] + (to[key] - from[key]) * (stage % 1);
  return { room: blend('room'), corridor: blend('corridor'), rounding: blend('rounding') };
}

/** All outlines are stroked before any floor is filled, so that only the outside of their union shows. */
export function drawRooms(
  drawing: GridDrawing,
  floorOf: FloorColour,
  { room, corridor, rounding } = PROPORTIONS[1],
): void {
  const { pen, picture, layout, palette } = drawing;
  const { board } = picture.frame;
  const maze = board.walls;
  const wall = Math.max(1.5 * layout.ratio, layout.size / 44);
  const cells = layout.cellsInView().filter((cell) => !maze.isBlocked(cell));
  const passages = passagesInView(maze, layout);

  const side = room * layout.size;
  const roomOf = (cell: Cell): string =>
    roundedBox(layout.centre(cell), side, side, layout.isRound ? 0.5 : rounding);
  const corridorOf = ([cell, next]: Pair): string =>
    band(layout.centre(cell), layout.centre(next), corridor * layout.size);

  /** A diagonal move has no corridor, so a route that takes one lays its own. */
  let diagonals = '';

  function drawRoute({ cells: route, colour, isDotted }: Route): void {
    let outline = '';
    for (let index = 0; index < route.length; index++) {
      if (!layout.shows(route[index], 1)) continue;
      outline += roomOf(route[index]);
      if (index === 0) continue;
      const move: Pair = [route[index - 1], route[index]];
      if (layout.grid.touches(...move)) outline += corridorOf(move);
      else if (maze.canMove(...move)) {
        const way = band(layout.centre(move[0]), layout.centre(move[1]), 0.4 * corridor * layout.size);
        outline += way;
        diagonals += way;
      }
    }
    const width = (isDotted ? 6 : 5) * wall;
    pen.shape(outline, { stroke: colour, width, dash: isDotted ? [0.01, 1.15 * width] : undefined });
  }

  const carved = cells.filter((cell) => board.isCarved(cell)).map(roomOf);
  const floors = passages.map(corridorOf);
  pen.shape(carved.join('') + floors.join(''), { stroke: palette.ink, width: 2 * wall });
  for (const route of routesOf(picture, palette)) drawRoute(route);

  pen.shape(floors.join('') + diagonals, { fill: palette.card });
  if (showsTree(picture.frame)) drawTreeInCorridors(drawing, corridor * layout.size);
  else if (showsPassageCosts(picture.frame)) {
    passages.forEach((passage, index) =>
      pen.shape(floors[index], { fill: tintOf(maze.passageCost(...passage), palette) }),
    );
  }
  for (const cell of cells) pen.shape(roomOf(cell), { fill: fromPixel(floorOf(cell)) });
}
