import { HexGrid } from '../../maze/hex-grid';
import { MaskedGrid } from '../../maze/masked-grid';
import { PolarGrid } from '../../maze/polar-grid';
import { SquareGrid } from '../../maze/square-grid';
import type { Grid } from '../../maze/grid';
import { TriangleGrid } from '../../maze/triangle-grid';
import type { GridGeometry } from './geometry';
import { HexGeometry } from './hex-geometry';
import { MaskedGeometry } from './masked-geometry';
import { PolarGeometry } from './polar-geometry';
import { SquareGeometry } from './square-geometry';
import { TriangleGeometry } from './triangle-geometry';

function newGeometry(grid: Grid): GridGeometry {
  if (grid instanceof SquareGrid) return new SquareGeometry(grid);
  if (grid instanceof HexGrid) return new HexGeometry(grid);
  if (grid instanceof TriangleGrid) return new TriangleGeometry(grid);
  if (grid instanceof PolarGrid) return new PolarGeometry(grid);
  if (grid instanceof MaskedGrid) return new MaskedGeometry(grid, geometryOf(grid.whole));
  throw new Error('This kind of grid cannot be drawn.');
}

const geometries = new WeakMap<Grid, GridGeometry>();

export function geometryOf(grid: Grid): GridGeometry {
  const geometry = geometries.get(grid) ?? newGeometry(grid);
  geometries.set(grid, geometry);
  return geometry;
}
