import { NamedGraph } from '../graph/named-graph';
import type { GridOrGraph } from '../maze/maze-or-graph';
import type { Frame } from '../run/cursor';
import { GraphKind } from './graph/kind';
import { GridKind } from './grid/kind';
import type { PictureKind } from './kind';

const kinds = new WeakMap<GridOrGraph, PictureKind>();

export function kindOf(grid: GridOrGraph): PictureKind {
  const kind = kinds.get(grid) ?? (grid instanceof NamedGraph ? new GraphKind(grid) : new GridKind(grid));
  kinds.set(grid, kind);
  return kind;
}

export const kindAt = ({ timeline }: Frame): PictureKind => kindOf(timeline.plan.grid);
