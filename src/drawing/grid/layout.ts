import { least } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { distanceBetween, distanceToSegment, type Point } from '../../graph/plane';
import { SquareGrid } from '../../maze/square-grid';
import type { Grid } from '../../maze/grid';
import type { Drawing } from '../drawing';
import { isInBox } from '../geometry/boxes';
import type { GridGeometry } from '../geometry/geometry';
import { Layout, type Viewport } from '../geometry/layout';
import { alongWall, wallBetween, type Surface } from '../geometry/walls';

const MIN_DRAWN_CELL_CSS_PX = 12;
/** With this much room in a cell, nothing is left out. */
export const FULL_DETAIL_CSS_PX = 38;
/** A tiny maze is not stretched beyond this, unless its text is large too. */
const MAX_FITTED_CELL_CSS_PX = 110;
/** A line of walls is often begun just outside the border. */
const PRESS_MARGIN_CSS_PX = 12;
/** The radius of a vertex that stands for a maze's cell, as a share of that cell. */
export const VERTEX_IN_A_CELL = 0.22;

export type GridDrawing = Drawing<GridLayout>;

export class GridLayout extends Layout<GridGeometry> implements Surface {
  readonly grid: Grid;
  /** The size of the names of rows and columns, or 0 where there are none. */
  readonly labelSize: number;
  readonly detail: Layout['detail'];
  /** The width of a wall. */
  readonly wall: number;
  /** The outer wall stands half outside the maze. */
  readonly overhang: number;
  /** Whether rooms and rings are circles, since their corners would not fit a cell that is not square. */
  readonly isRound: boolean;
  /** Whether the cells are squares that fill a rectangle, with no mask. */
  readonly isRectangle: boolean;
  readonly comfortableSize = FULL_DETAIL_CSS_PX / this.geometry.symbolScale;
  readonly markRadius = this.markerSize / 2;

  constructor(geometry: GridGeometry, viewport: Viewport) {
    const { grid, lattice } = geometry;
    const labelSize = lattice ? (viewport.labelSize ?? 0) : 0;
    const labelRoom = { x: labelSize * (0.65 * String(grid.rows).length + 0.9), y: labelSize * 1.6 };
    const largest = Math.max(MAX_FITTED_CELL_CSS_PX * (viewport.ratio ?? 1), 8 * (viewport.minTextSize ?? 0));
    super(geometry, viewport, labelRoom, largest);
    const { size, ratio } = this;
    this.grid = grid;
    this.labelSize = labelSize;
    this.detail = size < 2 ? 'field' : size < MIN_DRAWN_CELL_CSS_PX * ratio ? 'pixels' : 'drawing';
    this.wall = Math.max(1, Math.round(Math.min(size / (this.detail === 'drawing' ? 12 : 7), 6 * ratio)));
    this.overhang = this.wall;
    this.isRound = grid.shape !== 'square';
    this.isRectangle = grid instanceof SquareGrid;
  }

  /** The size that numbers and markers are drawn for. In a large cell they grow more slowly than the cell. */
  get contentSize(): number {
    return Math.min(this.size, 36 * this.ratio + this.size / 2);
  }

  readonly placeWall = (point: Point): Point => {
    const { x, y } = this.place(point);
    // A line of odd width is sharp only along the middle of a row of pixels.
    const shift = this.detail === 'drawing' ? (this.wall % 2) / 2 : this.isRectangle ? this.wall / 2 : 0;
    return { x: x + shift, y: y + shift };
  };

  /** The middle of the wall between two neighbours. */
  gapBetween(cell: Cell, neighbour: Cell): Point {
    return this.place(alongWall(this.geometry, wallBetween(this.grid, cell, neighbour), 0.5));
  }

  corners(cell: Cell): Point[] {
    return this.geometry.corners(cell).map((corner) => this.place(corner));
  }

  /** One of the inner walls of the point's own cell. */
  nearestEdge(point: Point): [Cell, Cell] | undefined {
    const { grid, geometry } = this;
    const cell = this.cellAt(point);
    const spot = this.unplace(point);
    const gap = (other: Cell): number =>
      distanceToSegment(spot, geometry.ends(wallBetween(grid, cell, other)));
    const nearest = cell === NO_CELL ? undefined : least(grid.neighbours(cell), gap);
    return nearest === undefined ? undefined : [cell, nearest];
  }

  edgeAt(point: Point): [Cell, Cell] | undefined {
    const wall = this.nearestEdge(point);
    return wall && distanceBetween(point, this.gapBetween(...wall)) < 0.22 * this.size ? wall : undefined;
  }

  takesPress(point: Point): boolean {
    const { left: x, top: y, width, height } = this;
    return isInBox(point, { x, y, width, height }, PRESS_MARGIN_CSS_PX * this.ratio);
  }
}
