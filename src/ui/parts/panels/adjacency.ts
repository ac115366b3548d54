import { NO_CELL, type Cell } from '../../../graph/graph';
import type { MazeOrGraph } from '../../../maze/maze-or-graph';

/** What the pointer is on, in a picture or in a panel beside it. */
export interface Pointing {
  pointed: Cell;
  pointedEdge?: [Cell, Cell];
}

/** What an adjacency list and a matrix both show. */
export interface AdjacencyProps {
  maze: MazeOrGraph;
  /** Those that are not blocked. */
  cells: readonly Cell[];
  /** The row that is being read, and the entry in play. */
  row?: Cell;
  entry?: readonly [Cell, Cell];
  pointing?: Pointing;
  /** In a task, so many rows are filled in. */
  filled?: number;
}

export function isEdge(edge: readonly [Cell, Cell] | undefined, one: Cell, other: Cell): boolean {
  return edge !== undefined && one !== other && edge.includes(one) && edge.includes(other);
}

/** The handlers that make an element point at an edge, or with one cell at that cell. A finger leaves it lit. */
export function pointsAt(
  pointing: Pointing | undefined,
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
