import { NO_CELL, type Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import type { MaskedGrid } from '../../maze/masked-grid';
import type { Box } from './boxes';
import type { GridGeometry, NearWall } from './geometry';
import { TiledGeometry } from './tiled-geometry';

/** A masked grid's cells lie where they would in the whole grid. */
export class MaskedGeometry extends TiledGeometry {
  readonly width: number;
  readonly height: number;
  readonly lattice: GridGeometry['lattice'];
  readonly symbolScale: number;

  constructor(
    readonly grid: MaskedGrid,
    private readonly whole: GridGeometry,
  ) {
    super();
    this.width = whole.width;
    this.height = whole.height;
    this.lattice = whole.lattice;
    this.symbolScale = whole.symbolScale;
  }

  centre(cell: Cell): Point {
    return this.whole.centre(this.grid.inWhole[cell]);
  }

  corners(cell: Cell): Point[] {
    return this.whole.corners(this.grid.inWhole[cell]);
  }

  cellAt(point: Point): Cell {
    return this.grid.fromWhole(this.whole.cellAt(point));
  }

  wallNear(point: Point): NearWall | undefined {
    const wall = this.whole.wallNear(point);
    const cell = this.grid.fromWhole(wall?.cell ?? NO_CELL);
    return wall && cell !== NO_CELL ? { cell, side: wall.side, gap: wall.gap } : undefined;
  }

  override isIn(cell: Cell, box: Box, margin: number): boolean {
    return this.whole.isIn(this.grid.inWhole[cell], box, margin);
  }

  protected override findCellsIn(box: Box): Cell[] {
    return this.whole
      .cellsIn(box)
      .map((cell) => this.grid.fromWhole(cell))
      .filter((cell) => cell !== NO_CELL);
  }
}
