import { NO_CELL, type Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import type { Side, Grid } from '../../maze/grid';
import { isInBox, type Box } from './boxes';
import type { GridGeometry, NearWall, Wall } from './geometry';

/** No part of a cell is farther than this from its centre. */
const REACH = 1;

/** Derives walls and visibility from any tiling's centres and corners. SquareGeometry has faster code of its own. */
export abstract class TiledGeometry implements GridGeometry {
  abstract readonly grid: Grid;
  abstract readonly width: number;
  abstract readonly height: number;
  abstract readonly symbolScale: number;
  private border?: Wall[];
  /** Cached, since each frame asks for the same box several times. */
  private lastView?: { key: string; cells: Cell[] };

  abstract centre(cell: Cell): Point;
  abstract corners(cell: Cell): Point[];
  abstract cellAt(point: Point): Cell;
  abstract wallNear(point: Point): NearWall | undefined;

  ends({ cell, side }: Wall): [Point, Point] {
    const corners = this.corners(cell);
    return [corners[side], corners[(side + 1) % corners.length]];
  }

  cellsIn(box: Box): Cell[] {
    const key = JSON.stringify(box);
    if (this.lastView?.key !== key) this.lastView = { key, cells: this.findCellsIn(box) };
    return this.lastView.cells;
  }

  isIn(cell: Cell, box: Box, margin: number): boolean {
    return isInBox(this.centre(cell), box, margin < 0 ? margin : margin + REACH);
  }

  *innerWalls(box: Box): Iterable<Wall> {
    const { grid } = this;
    for (const cell of this.cellsIn(box)) {
      for (let side = 0; side < grid.sideCount; side++)
        if (grid.across(cell, side) > cell) yield { cell, side };
    }
  }

  outerWalls(): Iterable<Wall> {
    if (this.border) return this.border;
    const { grid } = this;
    const walls: Wall[] = [];
    for (let cell = 0; cell < grid.size; cell++) {
      for (let side = 0; side < grid.sideCount; side++)
        if (grid.across(cell, side) === NO_CELL && (this.hasSide?.(cell, side) ?? true))
          walls.push({ cell, side });
    }
    return (this.border = walls);
  }

  /** For a tiling in which some cells lack a side. */
  protected hasSide?(cell: Cell, side: Side): boolean;

  protected findCellsIn(box: Box): Cell[] {
    return [...this.grid.cells().filter((cell) => this.isIn(cell, box, 0))];
  }
}
