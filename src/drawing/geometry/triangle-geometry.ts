import type { Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import type { TriangleGrid } from '../../maze/triangle-grid';
import type { NearWall } from './geometry';
import { nearestSide, normalsFrom } from './regular';
import { TiledGeometry } from './tiled-geometry';

/** From one column to the next, which is half a side, and from one row to the next. */
const PITCH = { x: Math.sqrt(3) / 2, y: 1.5 };
const UP = { normals: normalsFrom(1 / 6, 3), corners: normalsFrom(0, 3) };
const DOWN = { normals: normalsFrom(1 / 3, 3), corners: normalsFrom(1 / 6, 3) };

export class TriangleGeometry extends TiledGeometry {
  readonly width: number;
  readonly height: number;
  readonly lattice = { first: { x: PITCH.x, y: PITCH.y / 2 }, pitch: PITCH };
  readonly symbolScale = 0.92;

  constructor(readonly grid: TriangleGrid) {
    super();
    this.width = PITCH.x * (grid.cols + 1);
    this.height = PITCH.y * grid.rows;
  }

  centre(cell: Cell): Point {
    return { x: PITCH.x * (this.grid.col(cell) + 1), y: this.grid.thirdRow(cell) / 2 };
  }

  corners(cell: Cell): Point[] {
    const { x, y } = this.centre(cell);
    return (this.grid.pointsUp(cell) ? UP : DOWN).corners.map((corner) => ({
      x: x + corner.x,
      y: y + corner.y,
    }));
  }

  /** Each strip between two columns' centres is cut by one slanting side. */
  cellAt({ x, y }: Point): Cell {
    const across = x / PITCH.x;
    const down = y / PITCH.y;
    const col = Math.floor(across);
    const row = Math.floor(down);
    const slant = (row + col) % 2 === 0 ? 1 - (down - row) : down - row;
    return this.grid.cellAt(row, across - col >= slant ? col : col - 1);
  }

  wallNear(point: Point): NearWall | undefined {
    return nearestSide(this, point, (cell) => (this.grid.pointsUp(cell) ? UP : DOWN).normals);
  }
}
