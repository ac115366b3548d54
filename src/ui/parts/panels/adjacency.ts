import { NO_CELL, type Cell } from '../../../graph/graph';
import type { Pair } from '../../../graph/named-graph';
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

/** Whether the entry in a row and a column stands for this edge. A two-way edge has two entries. */
export function isEdge(maze: MazeOrGraph, edge: Pair | undefined, row: Cell, column: Cell): boolean {
  if (!edge || row === column || !edge.includes(row) || !edge.includes(column)) return false;
  return (
    edge[0] === row ||
    !maze.isDirected ||
    (maze.isLinked(...edge) && maze.cost(row, column) === maze.cost(column, row))
  );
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
