/** A vertex's number, from 0. In a maze the vertices are its cells, in reading order. */
export type Cell = number;
export const NO_CELL: Cell = -1;

/** A distance that has not been found. */
export const UNREACHED = -1;

/** All that a search knows of a maze or a graph. */
export interface Graph {
  /** The number of vertices. */
  readonly size: number;
  /** Whether some edge goes one way only. */
  readonly isDirected: boolean;
  /** The cells that one move leads to, in the order in which to try them. */
  neighbours(cell: Cell): Cell[];
  /** The cells from which one move leads here. */
  predecessors(cell: Cell): Cell[];
  /** Of a move to a neighbour. It may be 0 or have decimals, and the way back may cost something else. */
  cost(from: Cell, to: Cell): number;
}

/** The cells that share an edge with this one, whichever way it goes. */
export function adjacentTo(graph: Graph, cell: Cell): Cell[] {
  const neighbours = graph.neighbours(cell);
  return graph.isDirected ? [...new Set([...neighbours, ...graph.predecessors(cell)])] : neighbours;
}

/** The same graph with every edge turned round. */
export function reversed(graph: Graph): Graph {
  return {
    size: graph.size,
    isDirected: graph.isDirected,
    neighbours: (cell) => graph.predecessors(cell),
    predecessors: (cell) => graph.neighbours(cell),
    cost: (from, to) => graph.cost(to, from),
  };
}

/** The same graph, with each cell's neighbours put in another order, or some left out. */
export function withNeighbours(graph: Graph, change: (cells: Cell[], from: Cell) => Cell[]): Graph {
  return {
    size: graph.size,
    isDirected: graph.isDirected,
    neighbours: (cell) => change(graph.neighbours(cell), cell),
    predecessors: (cell) => change(graph.predecessors(cell), cell),
    cost: (from, to) => graph.cost(from, to),
  };
}

/** The same graph without the edges of some cells. */
export function withoutCells(graph: Graph, isGone: (cell: Cell) => boolean): Graph {
  return withNeighbours(graph, (cells, from) => (isGone(from) ? [] : cells.filter((cell) => !isGone(cell))));
}

/** Picks one of some equally good cells. */
export type TieBreaker = (tied: Cell[]) => Cell;
export const firstCell: TieBreaker = (tied) => tied[0];
