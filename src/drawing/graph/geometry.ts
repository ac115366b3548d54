import { least, range } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { distanceBetween, type Point } from '../../graph/plane';
import { isInBox, type Box } from '../geometry/boxes';
import type { Geometry } from '../geometry/geometry';

/** Room round the outermost vertices, for their names. */
const MARGIN = 0.8;
/** How near a point must be to a vertex, to be on it. */
const REACH = 0.45;
/** A vertex this near to the view may have its name or label in it. */
const OVERHANG = 1;

/** A graph's bounding box, with a margin. */
export function boundsOf(vertices: readonly Point[], margin = MARGIN): Box {
  const xs = vertices.map(({ x }) => x);
  const ys = vertices.map(({ y }) => y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** Vertices lie at these points, measured from the corner of the bounds. */
export class GraphGeometry implements Geometry {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly points: readonly Point[],
    private readonly sheet = boundsOf(points),
  ) {
    this.width = sheet.width;
    this.height = sheet.height;
  }

  centre(cell: Cell): Point {
    const { x, y } = this.points[cell];
    return { x: x - this.sheet.x, y: y - this.sheet.y };
  }

  cellAt(point: Point): Cell {
    const gap = (cell: Cell): number => distanceBetween(point, this.centre(cell));
    const nearest = least(range(this.points.length), gap) ?? 0;
    return gap(nearest) <= REACH ? nearest : NO_CELL;
  }

  cellsIn(box: Box): Cell[] {
    return range(this.points.length).filter((cell) => this.isIn(cell, box, 0));
  }

  isIn(cell: Cell, box: Box, margin: number): boolean {
    return isInBox(this.centre(cell), box, margin + OVERHANG);
  }
}
