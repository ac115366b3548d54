import { NamedGraph } from '../graph/named-graph';
import type { GridOrGraph } from '../maze/maze-or-graph';
import { SquareGrid } from '../maze/square-grid';
import type { Frame } from '../run/cursor';
import { GraphKind } from './graph/kind';
import { SquareKind, TilingKind } from './grid/kind';
import type { PictureKind } from './kind';

function newKind(grid: GridOrGraph): PictureKind {
  if (grid instanceof NamedGraph) return new GraphKind(grid);
  return grid instanceof SquareGrid ? new SquareKind(grid) : new TilingKind(grid);
}

const kinds = new WeakMap<GridOrGraph, PictureKind>();

/** The one place that asks which kind of picture a grid or a graph needs. */
export function kindOf(grid: GridOrGraph): PictureKind {
  const kind = kinds.get(grid) ?? newKind(grid);
  kinds.set(grid, kind);
  return kind;
}

export const kindAt = ({ timeline }: Frame): PictureKind => kindOf(timeline.plan.grid);
