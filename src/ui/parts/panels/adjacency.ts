import { NO_CELL, type Cell } from '../../../graph/graph';
import type { MazeOrGraph } from '../../../maze/maze-or-graph';

/** What the pointer is on, in a picture or in a panel beside it. */
export interface Hovered {
  pointed: Cell;
  pointedEdge?: [Cell, Cell];
}

export interface AdjacencyProps {
  maze: MazeOrGraph;
  /** The cells that are not blocked. */
  cells: readonly Cell[];
  /** The row and the entry that the current step reads. */
  row?: Cell;
  entry?: readonly [Cell, Cell];
  pointing?: Hovered;
  /** In a task, the number of rows filled in. */
  filled?: number;
}

export function isEdge(edge: readonly [Cell, Cell] | undefined, one: Cell, other: Cell): boolean {
  return edge !== undefined && one !== other && edge.includes(one) && edge.includes(other);
}

/** Handlers that point at a cell, or with `other` at an edge. A touch leaves it highlighted. */
export function pointerHandlers(
  pointing: Hovered | undefined,
  cell: Cell,
  other = cell,
): Record<'onpointerenter' | 'onpointerleave', (event: PointerEvent) => void> {
  const point = (pointed: Cell, pointedEdge?: [Cell, Cell]): void =>
    void (pointing && Object.assign(pointing, { pointed, pointedEdge }));
  return {
    onpointerenter: () => (other === cell ? point(cell) : point(NO_CELL, [cell, other])),
    onpointerleave: ({ pointerType }) => void (pointerType === 'mouse' && point(NO_CELL)),
  };
}
