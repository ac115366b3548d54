import { NO_CELL, type Cell } from '../../graph/graph';
import { distanceBetween, type Point } from '../../graph/plane';
import { ANTICLOCKWISE, CLOCKWISE, INWARDS, type PolarGrid } from '../../maze/polar-grid';
import type { Side } from '../../maze/grid';
import type { NearWall } from './geometry';
import { clockwiseFromTop } from './regular';
import { TiledGeometry } from './tiled-geometry';

/** Ring r lies from r to r + 1 away from the hub. */
export class PolarGeometry extends TiledGeometry {
  readonly width: number;
  readonly height: number;
  readonly hub: Point;
  readonly symbolScale = 0.84;
  /** Cached, since a long path needs thousands of centres in each frame. */
  private readonly centres: Point[];

  constructor(readonly grid: PolarGrid) {
    super();
    this.width = 2 * grid.rows;
    this.height = this.width;
    this.hub = { x: grid.rows, y: grid.rows };
    this.centres = Array.from(grid.cells(), (cell) =>
      clockwiseFromTop(grid.turnOf(cell), grid.radiusOf(cell), this.hub),
    );
  }

  centre(cell: Cell): Point {
    return this.centres[cell];
  }

  corners(cell: Cell): Point[] {
    const { grid, hub } = this;
    const ring = grid.row(cell);
    const at = (share: number, radius: number): Point =>
      clockwiseFromTop((grid.col(cell) + share) / grid.countIn(ring), radius, hub);
    if (ring === 0) return Array.from({ length: grid.sideCount }, (_, side) => at(side / grid.sideCount, 1));
    const first = at(0, ring + 1);
    return [
      first,
      at(1 / grid.outwardSides(ring), ring + 1),
      at(1, ring + 1),
      at(1, ring),
      at(0, ring),
      first,
    ];
  }

  cellAt(point: Point): Cell {
    return this.wallNear(point)?.cell ?? NO_CELL;
  }

  wallNear(point: Point): NearWall | undefined {
    const { grid, hub } = this;
    const radius = distanceBetween(point, hub);
    const ring = Math.floor(radius);
    if (ring >= grid.rows) return undefined;
    const count = grid.countIn(ring);
    const along = ((Math.atan2(point.x - hub.x, hub.y - point.y) / (2 * Math.PI) + 1) % 1) * count;
    const cell = grid.cellAt(ring, Math.floor(along));
    const share = along % 1;
    const outwards = { cell, side: Math.floor(share * grid.outwardSides(ring)), gap: ring + 1 - radius };
    if (ring === 0) return outwards;
    const sideways = (Math.min(share, 1 - share) * 2 * Math.PI * radius) / count;
    if (sideways < Math.min(outwards.gap, radius - ring))
      return { cell, side: share < 0.5 ? ANTICLOCKWISE : CLOCKWISE, gap: sideways };
    return outwards.gap < 0.5 ? outwards : { cell, side: INWARDS, gap: radius - ring };
  }

  protected override hasSide(cell: Cell, side: Side): boolean {
    return side < this.grid.outwardSides(this.grid.row(cell)) || (side >= CLOCKWISE && side <= ANTICLOCKWISE);
  }
}
