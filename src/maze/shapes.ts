import { LruCache } from '../graph/cache';
import type { Shape, Grid } from './grid';
import { HexGrid } from './hex-grid';
import { componentsOf, type Mask, type Components } from './mask';
import { MaskedGrid } from './masked-grid';
import { MAX_DRAWN_SIDE } from './maze';
import { PolarGrid } from './polar-grid';
import { SquareGrid } from './square-grid';
import { TriangleGrid } from './triangle-grid';

interface ShapeFacts {
  name: string;
  /** The most rows or columns that a generator is given. */
  maxSide: number;
  fewestCols: number;
  /** Without them, its rows are rings. It then has no choice of columns, and takes no mask. */
  hasColumns: boolean;
  grid(rows: number, cols: number): Grid;
}

export const SHAPES: Record<Shape, ShapeFacts> = {
  square: {
    name: 'Squares',
    maxSide: 1000,
    fewestCols: 1,
    hasColumns: true,
    grid: (rows, cols) => new SquareGrid(rows, cols),
  },
  hex: {
    name: 'Hexagons',
    maxSide: 300,
    fewestCols: 1,
    hasColumns: true,
    grid: (rows, cols) => new HexGrid(rows, cols),
  },
  triangle: {
    name: 'Triangles',
    maxSide: 300,
    fewestCols: 2,
    hasColumns: true,
    grid: (rows, cols) => new TriangleGrid(rows, cols),
  },
  polar: {
    name: 'Circle',
    maxSide: 150,
    fewestCols: 1,
    hasColumns: false,
    grid: (rows) => new PolarGrid(rows),
  },
};

export const SHAPE_IDS = Object.keys(SHAPES) as Shape[];

/** All that decides a grid. */
export interface GridSpec {
  shape: Shape;
  rows: number;
  cols: number;
  mask?: Mask | null;
}

// Cached, since views ask at every frame and use the grid as the key of their own caches.
const wholeGrids = new LruCache<string, Grid>(8);
const maskedGrids = new WeakMap<Mask, MaskedGrid>();

export function gridOn({ shape, rows, cols, mask }: GridSpec): Grid {
  const key = `${shape} ${rows} ${cols}`;
  const whole = wholeGrids.get(key) ?? SHAPES[shape].grid(rows, cols);
  wholeGrids.set(key, whole);
  if (!mask) return whole;
  const known = maskedGrids.get(mask);
  const masked = known?.shape === shape ? known : new MaskedGrid(whole, mask);
  maskedGrids.set(mask, masked);
  return masked;
}

/** The most rows or columns of a maze that is drawn, or read from a file. */
export function maxDrawnSide(shape: Shape): number {
  return shape === 'square' ? MAX_DRAWN_SIDE : SHAPES[shape].maxSide;
}

const knownPieces = new WeakMap<Mask, Partial<Record<Shape, Components>>>();

export function componentsOnShape(shape: Shape, mask: Mask): Components {
  const known = knownPieces.get(mask) ?? {};
  knownPieces.set(mask, known);
  return (known[shape] ??= componentsOf(mask, gridOn({ shape, rows: mask.rows, cols: mask.cols })));
}

/** Why a mask cannot be carved on a shape, if it cannot. */
export function whyMaskUnsupported(shape: Shape, mask: Mask): string | undefined {
  const { name, maxSide, fewestCols, hasColumns } = SHAPES[shape];
  if (!hasColumns) return 'A circular maze cannot have a mask.';
  if (Math.max(mask.rows, mask.cols) > maxSide || mask.cols < fewestCols)
    return `This mask is ${mask.rows} by ${mask.cols}. ${name} can have 1 to ${maxSide} rows, and ${fewestCols} to ${maxSide} columns.`;
  const { count } = componentsOnShape(shape, mask);
  if (count === 0) return 'This mask leaves out every cell.';
  return count > 1
    ? `On ${name.toLowerCase()}, this mask is in ${count} pieces, which no passage could join.`
    : undefined;
}

/** As in "8 × 11", "8 × 11 hexagons" or "8 rings". */
export function describeGrid({ shape, rows, cols }: GridSpec): string {
  const { name, hasColumns } = SHAPES[shape];
  if (!hasColumns) return `${rows} ring${rows > 1 ? 's' : ''}`;
  return `${rows} × ${cols}${shape === 'square' ? '' : ` ${name.toLowerCase()}`}`;
}
