import type { Cell } from '../graph/graph';
import { MazeDraft, type Maze } from './maze';
import { NamedGraph, isGraph, type Vertex } from './named-graph';
import { columnName } from './tiling';

export type WeightedEdge = readonly [one: Cell, other: Cell, cost: number];

/** A graph as plain data, for files, links and the editor. */
export interface GraphData {
  vertices: readonly Vertex[];
  edges: readonly WeightedEdge[];
}

/** A graph is a maze in which every edge is open. */
export function mazeOfSketch({ vertices, edges }: GraphData): Maze<NamedGraph> {
  const maze = new MazeDraft(
    new NamedGraph(
      vertices,
      edges.map(([one, other]) => [one, other]),
    ),
  );
  maze.openAll();
  for (const [one, other, cost] of edges) if (cost > 1) maze.setCost(one, other, cost);
  return maze.finish();
}

/** Each passage once, from its lower numbered cell. */
export function edgesOf(maze: Maze): WeightedEdge[] {
  const edges: WeightedEdge[] = [];
  for (let cell = 0; cell < maze.grid.size; cell++) {
    for (const next of maze.neighbours(cell))
      if (next > cell) edges.push([cell, next, maze.cost(cell, next)]);
  }
  return edges;
}

/** The length of its longest weight. */
export function weightDigits(maze: Maze): number {
  return edgesOf(maze).reduce((most, [, , weight]) => Math.max(most, String(weight).length), 1);
}

/** Undefined for a maze that is no graph. */
export function graphDataOf(maze: Maze | null): GraphData | undefined {
  return maze && isGraph(maze.grid) ? { vertices: maze.grid.vertices, edges: edgesOf(maze) } : undefined;
}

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

export function letterName(index: number): string {
  return columnName(index).toUpperCase();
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
export function keeping({ vertices, edges }: GraphData, cells: readonly Cell[]): GraphData {
  const renumbered = vertices.map((_, cell) => cells.indexOf(cell));
  return {
    vertices: cells.map((cell) => vertices[cell]),
    edges: edges
      .map(([one, other, cost]): WeightedEdge => [renumbered[one], renumbered[other], cost])
      .filter(([one, other]) => one >= 0 && other >= 0),
  };
}
