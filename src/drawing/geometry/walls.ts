// Walls as SVG path data, which the canvas, image files and worksheets all draw.
import type { Cell } from '../../graph/graph';
import { distanceBetween, interpolate, towards, type Point } from '../../graph/plane';
import type { Maze } from '../../maze/maze';
import { NO_SIDE, type Grid } from '../../maze/grid';
import { pointText, rounded } from '../pens/outlines';
import { boxOfSize } from './boxes';
import type { GridGeometry, Wall } from './geometry';

/** A geometry placed on a canvas or on paper. */
export interface Surface {
  geometry: GridGeometry;
  /** Converts a point of a wall to the canvas's or the paper's units. */
  placeWall(point: Point): Point;
}

export function scaled(geometry: GridGeometry, scale = 1): Surface {
  return { geometry, placeWall: ({ x, y }) => ({ x: x * scale, y: y * scale }) };
}

export const wallBetween = (grid: Grid, cell: Cell, neighbour: Cell): Wall => ({
  cell,
  side: grid.sideTowards(cell, neighbour),
});

function isArc({ hub }: GridGeometry, from: Point, to: Point): boolean {
  return hub !== undefined && Math.abs(distanceBetween(from, hub) - distanceBetween(to, hub)) < 1e-6;
}

/** The point at this share of a wall's length, from 0 to 1. */
export function alongWall(geometry: GridGeometry, wall: Wall, share: number): Point {
  const [from, to] = geometry.ends(wall);
  const point = interpolate(from, to, share);
  return geometry.hub && isArc(geometry, from, to)
    ? towards(geometry.hub, point, distanceBetween(geometry.hub, from))
    : point;
}

/** The points of a line through cells. In a circle a straight line would graze the walls, so it also passes each gap. */
export function routePoints(geometry: GridGeometry, cells: readonly Cell[]): Point[] {
  const { grid, hub } = geometry;
  if (!hub) return cells.map((cell) => geometry.centre(cell));
  return cells.flatMap((cell, index) => {
    const side = index > 0 ? grid.sideTowards(cell, cells[index - 1]) : NO_SIDE;
    return side === NO_SIDE
      ? [geometry.centre(cell)]
      : [alongWall(geometry, { cell, side }, 0.5), geometry.centre(cell)];
  });
}

/** The path command, a line or an arc, from one point of a wall to another. */
function lineTo({ geometry, placeWall }: Surface, from: Point, to: Point): string {
  const { hub } = geometry;
  if (!hub || !isArc(geometry, from, to)) return `L${pointText(placeWall(to))}`;
  const radius = rounded(distanceBetween(placeWall(hub), placeWall(to)));
  const isClockwise = (from.x - hub.x) * (to.y - hub.y) > (from.y - hub.y) * (to.x - hub.x);
  return `A${radius} ${radius} 0 0 ${Number(isClockwise)} ${pointText(placeWall(to))}`;
}

function stroke(surface: Surface, from: Point, to: Point): string {
  return `M${pointText(surface.placeWall(from))}${lineTo(surface, from, to)}`;
}

/** The outline of a cell's floor. */
export function traceCell(surface: Surface, cell: Cell): string {
  const corners = surface.geometry.corners(cell);
  const sides = corners.map((corner, side) => lineTo(surface, corner, corners[(side + 1) % corners.length]));
  return `M${pointText(surface.placeWall(corners[0]))}${sides.join('')}z`;
}

function continues([start, end]: [Point, Point], [from, to]: [Point, Point]): boolean {
  const isInLine = (end.x - start.x) * (to.y - from.y) === (end.y - start.y) * (to.x - from.x);
  return isInLine && end.x === from.x && end.y === from.y;
}

/** Collinear walls are merged into one stroke, which is faster to draw and smaller. */
export function traceWalls(
  surface: Surface,
  walls: Iterable<Wall>,
  isDrawn: (wall: Wall) => boolean = () => true,
): string {
  let outline = '';
  let line: [Point, Point] | undefined;
  for (const wall of walls) {
    if (!isDrawn(wall)) continue;
    const ends = surface.geometry.ends(wall);
    if (line && !surface.geometry.hub && continues(line, ends)) line[1] = ends[1];
    else {
      if (line) outline += stroke(surface, ...line);
      line = ends;
    }
  }
  return line ? outline + stroke(surface, ...line) : outline;
}

/** The stretch of one wall, from one share of its length to another. */
export function tracePart(surface: Surface, wall: Wall, from: number, to: number): string {
  return stroke(surface, alongWall(surface.geometry, wall, from), alongWall(surface.geometry, wall, to));
}

export function traceMaze(surface: Surface, maze: Maze): string {
  const { geometry } = surface;
  const inner = traceWalls(
    surface,
    geometry.innerWalls(boxOfSize(geometry)),
    ({ cell, side }) => !maze.isOpen(cell, side),
  );
  return traceWalls(surface, geometry.outerWalls()) + inner;
}
