// What the editor does to a graph.
import type { Cell } from './graph';
import { letterName } from './letters';
import type { GraphData, Vertex, WeightedEdge } from './named-graph';

export function withVertex(graph: GraphData, cell: Cell, changes: Partial<Vertex>): GraphData {
  return {
    ...graph,
    vertices: graph.vertices.map((vertex, index) => (index === cell ? { ...vertex, ...changes } : vertex)),
  };
}

/** It takes the first free name of A, B, C and so on. */
export function withNewVertex({ vertices, edges }: GraphData, x: number, y: number): GraphData {
  let index = 0;
  while (vertices.some(({ name }) => name === letterName(index))) index++;
  return { vertices: [...vertices, { name: letterName(index), x, y, estimate: 0 }], edges };
}

export function withoutEdge(graph: GraphData, one: Cell, other: Cell): GraphData {
  const isIt = ([from, to]: WeightedEdge): boolean =>
    (from === one && to === other) || (from === other && to === one);
  return { ...graph, edges: graph.edges.filter((edge) => !isIt(edge)) };
}

/** Adds an edge, or gives one another cost. */
export function withEdge(graph: GraphData, ...edge: WeightedEdge): GraphData {
  return { ...graph, edges: [...withoutEdge(graph, edge[0], edge[1]).edges, edge] };
}

/** With only these vertices, in this order. */
export function subgraph({ vertices, edges }: GraphData, cells: readonly Cell[]): GraphData {
  const renumbered = vertices.map((_, cell) => cells.indexOf(cell));
  return {
    vertices: cells.map((cell) => vertices[cell]),
    edges: edges
      .map(([one, other, cost]): WeightedEdge => [renumbered[one], renumbered[other], cost])
      .filter(([one, other]) => one >= 0 && other >= 0),
  };
}
