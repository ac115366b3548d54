import type { Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import type { HexGrid } from '../../maze/hex-grid';
import type { NearWall } from './geometry';
import { nearestSide, normalsFrom } from './regular';
import { TiledGeometry } from './tiled-geometry';

/** From a hexagon's centre to a corner, and from one column to the next. */
const RADIUS = 1 / Math.sqrt(3);
const PITCH = 1.5 * RADIUS;
const NORMALS = normalsFrom(0, 6);
const CORNERS = normalsFrom(-1 / 12, 6);

export class HexGeometry extends TiledGeometry {
  readonly width: number;
  readonly height: number;
  readonly lattice = { first: { x: RADIUS, y: 0.5 }, pitch: { x: PITCH, y: 1 } };
  readonly symbolScale = 0.92;

  constructor(readonly grid: HexGrid) {
    super();
    this.width = PITCH * grid.cols + RADIUS / 2;
    this.height = grid.rows + (grid.cols > 1 ? 0.5 : 0);
  }

  centre(cell: Cell): Point {
    return { x: RADIUS + PITCH * this.grid.col(cell), y: (this.grid.halfRow(cell) + 1) / 2 };
  }

  corners(cell: Cell): Point[] {
    const { x, y } = this.centre(cell);
    return CORNERS.map((corner) => ({ x: x + RADIUS * corner.x, y: y + RADIUS * corner.y }));
  }

  /** A point belongs to the nearest centre, which lies in one of the two columns beside it. */
  cellAt({ x, y }: Point): Cell {
    const rowIn = (col: number): number => Math.floor(y - (col & 1) / 2);
    const gapTo = (col: number): number =>
      (x - RADIUS - PITCH * col) ** 2 + (y - rowIn(col) - (col & 1) / 2 - 0.5) ** 2;
    const left = Math.floor((x - RADIUS) / PITCH);
    const col = gapTo(left) < gapTo(left + 1) ? left : left + 1;
    return this.grid.cellAt(rowIn(col), col);
  }

  wallNear(point: Point): NearWall | undefined {
    return nearestSide(this, point, () => NORMALS);
  }
}
