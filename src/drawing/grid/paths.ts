// Routes as lines through a maze's cells.
import { group, pairs } from 'd3-array';
import { UNREACHED, type Cell } from '../../graph/graph';
import { distanceBetween, interpolate, towards, type Point } from '../../graph/plane';
import type { Maze } from '../../maze/maze';
import type { GridGeometry } from '../geometry/geometry';
import { routePoints } from '../geometry/walls';
import type { FloorColour } from '../marks/floor-colours';
import { band, circle, polyline, roundedBox, smoothLine } from '../pens/outlines';
import { fromPixel } from '../pens/palette';
import type { Picture } from '../picture';
import { numberSizeInCells } from './detail';
import { labelMeasure } from './labels';
import type { GridDrawing, GridLayout } from './layout';

/** From this cell size up, in device pixels, paths are drawn as lines over the bitmap. */
export const MIN_CELL_WITH_LINES = 6;
/** A longer line across tiny cells would drop frames. */
const MAX_LINE_IN_THE_OPEN = 5000;
/** How far a line keeps from a corner that it goes round, in cells. */
const BEND = 0.24;

/** Whether routes are lines, or else colour their cells. Open ground has no corridors for a line to hide. */
export function hasLines({ frame, route }: Picture, { size }: GridLayout): boolean {
  if (size >= MIN_CELL_WITH_LINES) return true;
  const { hasTerrain, diagonals } = frame.timeline.plan.moves;
  const longest = Math.max(frame.board.path.length, route.length);
  return (hasTerrain || diagonals !== 'none') && longest <= MAX_LINE_IN_THE_OPEN;
}

/** The middle part of each move, which leaves the cells free for their numbers. */
export function dashesBetween(layout: GridLayout, cells: readonly Cell[]): string {
  return pairs(cells.map((cell) => layout.centre(cell)))
    .map(([from, to]) => smoothLine([interpolate(from, to, 0.37), interpolate(from, to, 0.63)], 0))
    .join('');
}

interface LineOptions {
  /** The share of the way to the next cell over which a corner is rounded. */
  rounding: number;
  /** Whether its last segment is animated. */
  grows?: boolean;
  /** How far it keeps from the middles of the cells. */
  offset?: number;
}

/** A line moved to its own right. A line that was only moved down and right would still run along a diagonal. */
function beside(points: readonly Point[], offset: number): Point[] {
  return points.map((here, index) => {
    const before = index > 0 ? towards(here, points[index - 1], 1) : here;
    const after = index + 1 < points.length ? towards(here, points[index + 1], 1) : here;
    const right = { x: here.x + before.y - after.y, y: here.y + after.x - before.x };
    return right.x === here.x && right.y === here.y ? here : towards(here, right, offset);
  });
}

/** The middles of the cells. A king's move that has only one way round its corner bends that way, clear of the wall. */
function kingsPoints(maze: Maze, geometry: GridGeometry, cells: readonly Cell[]): Point[] {
  const { grid } = maze;
  return cells.flatMap((cell, index) => {
    const [before, centre] = [cells[index - 1], geometry.centre(cell)];
    if (index === 0 || grid.touches(before, cell) || !maze.canMove(before, cell)) return [centre];
    const ways = maze.exits(before).filter((way) => maze.exits(cell).includes(way));
    if (ways.length !== 1) return [centre];
    const corner = interpolate(geometry.centre(before), centre, 0.5);
    return [towards(corner, geometry.centre(ways[0]), BEND), centre];
  });
}

/** Where a route through these cells runs on the canvas. */
function pointsThrough({ picture, layout }: GridDrawing, cells: Cell[]): Point[] {
  const { walls } = picture.frame.board;
  const bends = walls.diagonals === 'king' && layout.detail === 'drawing';
  const route = bends ? kingsPoints(walls, layout.geometry, cells) : routePoints(layout.geometry, cells);
  return route.map((point) => layout.place(point));
}

/** A line through the cells in view. */
export function lineThrough(
  drawing: GridDrawing,
  cells: ArrayLike<Cell>,
  { rounding, grows, offset = 0 }: LineOptions,
): string {
  const { picture, layout, motion } = drawing;
  const stretches: Cell[][] = [[]];
  for (let index = 0; index < cells.length; index++) {
    const stretch = stretches[stretches.length - 1];
    if (layout.shows(cells[index], 1)) stretch.push(cells[index]);
    else if (stretch.length > 0) stretches.push([]);
  }
  const goesBeside = offset !== 0 && picture.frame.board.walls.diagonals !== 'none';
  const lines = stretches.map((stretch) => {
    const points = pointsThrough(drawing, stretch);
    if (goesBeside) return beside(points, offset);
    return offset === 0 ? points : points.map(({ x, y }) => ({ x: x + offset, y: y + offset }));
  });
  const last = lines[lines.length - 1];
  if (grows && last.length > 1)
    last.push(interpolate(last[last.length - 2], last.splice(-1)[0], motion.progress));
  return lines.map((points) => smoothLine(points, rounding)).join('');
}

/** A line without its first `length`. */
function shortened(points: Point[], length: number): Point[] {
  const rest = points.filter((point) => distanceBetween(point, points[0]) > length);
  return rest.length > 0 ? [towards(points[0], rest[0], length), ...rest] : [];
}

/** Each move of a route as a line of its own, which stops `margin` short of a cell's number. */
function linesBetweenNumbers(drawing: GridDrawing, cells: readonly Cell[], margin: number): string {
  const { picture, layout } = drawing;
  const sizeOf = labelMeasure(drawing);
  function clearance(cell: Cell, next: Cell): number {
    if (picture.frame.board.distance[cell] === UNREACHED) return 0;
    const { width, height } = sizeOf(cell);
    const isLevel = Math.abs(layout.centre(cell).y - layout.centre(next).y) < 0.6 * layout.size;
    return Math.min(0.42 * layout.size, (isLevel ? width : height) / 2 + margin);
  }
  return pairs(cells)
    .filter(([from]) => layout.shows(from, 1))
    .map(([from, to]) => {
      const line = shortened(pointsThrough(drawing, [from, to]), clearance(from, to));
      return polyline(shortened(line.reverse(), clearance(to, from)));
    })
    .join('');
}

/** Dots along the middle of a route, on a pale line so that they show on another route. */
export function drawDottedRoute(drawing: GridDrawing, cells: readonly Cell[], rounding: number): void {
  const { pen, picture, layout, palette } = drawing;
  const { size, ratio } = layout;
  const least = size < MIN_CELL_WITH_LINES ? 2.5 * ratio : 0;
  const width = Math.max(Math.min(4.5 * ratio, size * 0.3), size * 0.1, least);
  const outline =
    numberSizeInCells(picture, layout) > 0
      ? linesBetweenNumbers(drawing, cells, width / 2)
      : lineThrough(drawing, cells, { rounding });
  pen.shape(outline, { stroke: palette.card, width: width * 1.6 });
  pen.shape(outline, { stroke: palette.start, width, dash: [0.01, width * 1.6] });
}

/** A plate under the label of each of these cells, for a line that is too thin to carry them. */
export function drawPlates(
  drawing: GridDrawing,
  cells: readonly Cell[],
  stroke: string,
  fillOf: FloorColour,
): void {
  const { pen, layout } = drawing;
  const sizeOf = labelMeasure(drawing);
  const rim = Math.max(1.5 * layout.ratio, 0.04 * layout.size);
  const padded = (length: number): number => Math.min(length + 0.1 * layout.size + rim, layout.size - rim);
  const shown = cells.filter((cell) => layout.shows(cell, 1));
  for (const [fill, alike] of group(shown, fillOf)) {
    const plates = alike.map((cell) => {
      const { width, height } = sizeOf(cell);
      return roundedBox(layout.centre(cell), padded(Math.max(width, height)), padded(height), 0.42);
    });
    pen.shape(plates.join(''), { fill: fromPixel(fill), stroke, width: rim });
  }
}

/** Fills a ribbon with the floors that it crosses, so that it hides no ground. */
export function drawFloorsAlong(
  { pen, layout }: GridDrawing,
  cells: readonly Cell[],
  floorOf: FloorColour,
  width: number,
): void {
  const outlines = new Map<number, string[]>();
  cells.forEach((cell, index) => {
    if (!layout.shows(cell, 1)) return;
    const centre = layout.centre(cell);
    const halves = [cells[index - 1], cells[index + 1]]
      .filter((next) => next !== undefined)
      .map((next) => band(centre, layout.gapBetween(cell, next), width));
    const parts = outlines.get(floorOf(cell)) ?? [];
    parts.push(circle(centre, width / 2), ...halves);
    outlines.set(floorOf(cell), parts);
  });
  for (const [floor, parts] of outlines) pen.shape(parts.join(''), { fill: fromPixel(floor) });
}
