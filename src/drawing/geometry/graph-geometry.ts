import { NO_CELL, type Cell } from '../../graph/graph';
import { apart, between, type Point } from '../../graph/plane';
import type { NamedGraph } from '../../maze/named-graph';
import { isInBox, type Box } from './boxes';
import type { Geometry, Wall } from './geometry';

/** Round the outermost vertices, for their names. */
const MARGIN = 0.8;
/** How near a point must be to a vertex, to be on it. */
const REACH = 0.45;

/** The least box that holds a graph, with so much room round it. */
export function boundsOf({ vertices }: NamedGraph, margin = MARGIN): Box {
  const [xs, ys] = [vertices.map(({ x }) => x), vertices.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** Vertices lie where their graph puts them. There are no walls. */
export class GraphGeometry implements Geometry {
  readonly width: number;
  readonly height: number;
  readonly roominess = 1;

  constructor(
    readonly grid: NamedGraph,
    private readonly sheet = boundsOf(grid),
  ) {
    [this.width, this.height] = [sheet.width, sheet.height];
  }

  centre(cell: Cell): Point {
    const { x, y } = this.grid.vertices[cell];
    return { x: x - this.sheet.x, y: y - this.sheet.y };
  }

  corners(cell: Cell): Point[] {
    return [this.centre(cell)];
  }

  /** The middle of the edge. */
  ends({ cell, side }: Wall): [Point, Point] {
    const middle = between(this.centre(cell), this.centre(this.grid.across(cell, side)), 0.5);
    return [middle, middle];
  }

  cellAt(point: Point): Cell {
    const gap = (cell: Cell): number => apart(point, this.centre(cell));
    const nearest = this.grid.cells().reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
    return gap(nearest) <= REACH ? nearest : NO_CELL;
  }

  wallNear(): undefined {
    return undefined;
  }

  cellsIn(box: Box): Cell[] {
    return [...this.grid.cells()].filter((cell) => this.isIn(cell, box, 0));
  }

  isIn(cell: Cell, box: Box, margin: number): boolean {
    return isInBox(this.centre(cell), box, margin + REACH);
  }

  innerWalls(): Wall[] {
    return [];
  }

  outerWalls(): Wall[] {
    return [];
  }
}
