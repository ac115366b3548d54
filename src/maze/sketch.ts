import { Graph, isGraph, type Vertex } from './graph';
import { MazeDraft, type Maze } from './maze';
import { forEachPassage } from './measures';
import { columnName } from './tiling';
import type { Cell } from './topology';

export type SketchEdge = readonly [one: Cell, other: Cell, cost: number];

/** A graph as plain data, for files, links and the editor. */
export interface Sketch {
  vertices: readonly Vertex[];
  edges: readonly SketchEdge[];
}

/** A graph is a maze in which every edge is open. */
export function mazeOfSketch({ vertices, edges }: Sketch): Maze<Graph> {
  const maze = new MazeDraft(
    new Graph(
      vertices,
      edges.map(([one, other]) => [one, other]),
    ),
  );
  maze.openAll();
  for (const [one, other, cost] of edges) if (cost > 1) maze.setCost(one, other, cost);
  return maze.finish();
}

/** Each passage once, from its lower numbered cell. */
export function edgesOf(maze: Maze): SketchEdge[] {
  const edges: SketchEdge[] = [];
  forEachPassage(maze, (cell, next) => edges.push([cell, next, maze.cost(cell, next)]));
  return edges;
}

/** The length of its longest weight. */
export function weightDigits(maze: Maze): number {
  return Math.max(1, ...edgesOf(maze).map(([, , weight]) => String(weight).length));
}

/** Undefined for a maze that is no graph. */
export function sketchOf(maze: Maze | null): Sketch | undefined {
  return maze && isGraph(maze.grid) ? { vertices: maze.grid.vertices, edges: edgesOf(maze) } : undefined;
}

export function withVertex(sketch: Sketch, cell: Cell, changes: Partial<Vertex>): Sketch {
  return {
    ...sketch,
    vertices: sketch.vertices.map((vertex, index) => (index === cell ? { ...vertex, ...changes } : vertex)),
  };
}

/** It takes the first free name of A, B, C and so on. */
export function withNewVertex({ vertices, edges }: Sketch, x: number, y: number): Sketch {
  let index = 0;
  while (vertices.some(({ name }) => name === letterName(index))) index++;
  return { vertices: [...vertices, { name: letterName(index), x, y, estimate: 0 }], edges };
}

export function letterName(index: number): string {
  return columnName(index).toUpperCase();
}

export function withoutEdge(sketch: Sketch, one: Cell, other: Cell): Sketch {
  const isIt = ([from, to]: SketchEdge): boolean =>
    (from === one && to === other) || (from === other && to === one);
  return { ...sketch, edges: sketch.edges.filter((edge) => !isIt(edge)) };
}

/** Adds an edge, or gives one another cost. */
export function withEdge(sketch: Sketch, ...edge: SketchEdge): Sketch {
  return { ...sketch, edges: [...withoutEdge(sketch, edge[0], edge[1]).edges, edge] };
}

/** With only these vertices, in this order. */
export function keeping({ vertices, edges }: Sketch, cells: readonly Cell[]): Sketch {
  return {
    vertices: cells.map((cell) => vertices[cell]),
    edges: edges
      .map(([one, other, cost]): SketchEdge => [cells.indexOf(one), cells.indexOf(other), cost])
      .filter(([one, other]) => one >= 0 && other >= 0),
  };
}
