// The one painter of walls. It gives SVG path data, which the canvas, image files and paper all draw.
import type { Maze } from '../maze/maze';
import { between, wholeOf, type Geometry, type Point, type Wall } from './geometry';

/** A geometry, laid on some medium. */
export interface Surface {
  geometry: Geometry;
  /** Where a point of a wall lies, in the medium's own units. */
  placeWall(point: Point): Point;
}

/** A geometry at so many units to a cell. */
export function scaled(geometry: Geometry, scale = 1): Surface {
  return { geometry, placeWall: ({ x, y }) => ({ x: x * scale, y: y * scale }) };
}

function stroke({ placeWall }: Surface, from: Point, to: Point): string {
  const [start, end] = [placeWall(from), placeWall(to)];
  return `M${start.x} ${start.y}L${end.x} ${end.y}`;
}

function runsOn([start, end]: [Point, Point], [from, to]: [Point, Point]): boolean {
  const isInLine = (end.x - start.x) * (to.y - from.y) === (end.y - start.y) * (to.x - from.x);
  return isInLine && end.x === from.x && end.y === from.y;
}

/** Those of the walls that pass the test. Walls in one line become one stroke, which is quicker and smaller. */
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
    if (line && runsOn(line, ends)) line[1] = ends[1];
    else {
      if (line) outline += stroke(surface, ...line);
      line = ends;
    }
  }
  return line ? outline + stroke(surface, ...line) : outline;
}

/** The stretch of one wall, from one share of its length to another. */
export function tracePart(surface: Surface, wall: Wall, from: number, to: number): string {
  const ends = surface.geometry.ends(wall);
  return stroke(surface, between(...ends, from), between(...ends, to));
}

/** Every wall that stands in a maze. */
export function traceMaze(surface: Surface, maze: Maze): string {
  const { geometry } = surface;
  const inner = traceWalls(
    surface,
    geometry.innerWalls(wholeOf(geometry)),
    ({ cell, side }) => !maze.isOpen(cell, side),
  );
  return traceWalls(surface, geometry.outerWalls()) + inner;
}
