import { least, range } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { distanceBetween, type Point } from '../../graph/plane';
import type { NamedGraph } from '../../graph/named-graph';
import { isInBox, type Box } from '../geometry/boxes';
import type { Geometry } from '../geometry/geometry';

/** Room round the outermost vertices, for their names. */
const MARGIN = 0.8;
/** How near a point must be to a vertex, to be on it. */
const REACH = 0.45;

/** A graph's bounding box, with a margin. */
export function boundsOf(vertices: readonly Point[], margin = MARGIN): Box {
  const xs = vertices.map(({ x }) => x);
  const ys = vertices.map(({ y }) => y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** Vertices lie at their graph's coordinates, measured from the corner of the bounds. */
export class GraphGeometry implements Geometry {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly graph: NamedGraph,
    private readonly sheet = boundsOf(graph.vertices),
  ) {
    this.width = sheet.width;
    this.height = sheet.height;
  }

  centre(cell: Cell): Point {
    const { x, y } = this.graph.vertices[cell];
    return { x: x - this.sheet.x, y: y - this.sheet.y };
  }

  cellAt(point: Point): Cell {
    const gap = (cell: Cell): number => distanceBetween(point, this.centre(cell));
    const nearest = least(range(this.graph.size), gap) ?? 0;
    return gap(nearest) <= REACH ? nearest : NO_CELL;
  }

  cellsIn(box: Box): Cell[] {
    return range(this.graph.size).filter((cell) => this.isIn(cell, box, 0));
  }

  isIn(cell: Cell, box: Box, margin: number): boolean {
    return isInBox(this.centre(cell), box, margin + REACH);
  }
}
