// What the editor does to a graph. After a change to its edges, it is directed only if it needs to be.
import { groups, min } from 'd3-array';
import type { Cell } from './graph';
import { letterName } from './letters';
import type { GraphData, NamedGraph, Vertex, WeightedEdge } from './named-graph';

/** Of the moves between two vertices. A way that is closed has none. */
export interface Costs {
  there?: number;
  back?: number;
}

export function costsBetween(graph: NamedGraph, one: Cell, other: Cell): Costs {
  return {
    there: graph.isLinked(one, other) ? graph.cost(one, other) : undefined,
    back: graph.isLinked(other, one) ? graph.cost(other, one) : undefined,
  };
}

export function withVertex(graph: GraphData, cell: Cell, changes: Partial<Vertex>): GraphData {
  return {
    ...graph,
    vertices: graph.vertices.map((vertex, index) => (index === cell ? { ...vertex, ...changes } : vertex)),
  };
}

/** It takes the first free name of A, B, C and so on. */
export function withNewVertex({ vertices, edges, isDirected }: GraphData, x: number, y: number): GraphData {
  let index = 0;
  while (vertices.some(({ name }) => name === letterName(index))) index++;
  return { vertices: [...vertices, { name: letterName(index), x, y, estimate: 0 }], edges, isDirected };
}

/** The edges that join each pair of vertices: one, or in a directed graph up to two. */
function byPair({ vertices, edges }: GraphData): WeightedEdge[][] {
  const keyOf = ([from, to]: WeightedEdge): number =>
    Math.min(from, to) * vertices.length + Math.max(from, to);
  return groups(edges, keyOf).map(([, pair]) => pair);
}

/** Every edge becomes two-way. A pair with a cost each way keeps the lower. */
export function allTwoWay(graph: GraphData): GraphData {
  const edges = byPair(graph).map((pair): WeightedEdge => [
    pair[0][0],
    pair[0][1],
    min(pair, ([, , cost]) => cost) ?? pair[0][2],
  ]);
  return { vertices: graph.vertices, edges };
}

function directedIfNeeded(graph: GraphData): GraphData {
  const isTwoWay = (pair: WeightedEdge[]): boolean => pair.length === 2 && pair[0][2] === pair[1][2];
  return graph.isDirected && byPair(graph).every(isTwoWay) ? allTwoWay(graph) : graph;
}

/** Replaces whatever joins two vertices. */
export function withCosts(graph: GraphData, one: Cell, other: Cell, { there, back }: Costs): GraphData {
  const { vertices, isDirected } = graph;
  const others = graph.edges.filter(
    ([from, to]) => !(from === one && to === other) && !(from === other && to === one),
  );
  const forth: WeightedEdge[] = there === undefined ? [] : [[one, other, there]];
  if (!isDirected && there === back) return { vertices, edges: [...others, ...forth] };
  const backs = isDirected ? [] : others.map(([from, to, cost]): WeightedEdge => [to, from, cost]);
  if (back !== undefined) backs.push([other, one, back]);
  return directedIfNeeded({ vertices, edges: [...others, ...forth, ...backs], isDirected: true });
}

/** Gives the move from one vertex to another a cost. A two-way edge stays so, and a new edge is two-way. */
export function withEdge(graph: GraphData, ...[from, to, cost]: WeightedEdge): GraphData {
  const costOf = (first: Cell, last: Cell): number | undefined =>
    graph.edges.find((edge) => edge[0] === first && edge[1] === last)?.[2];
  const back = costOf(to, from);
  const isTwoWay = !graph.isDirected || costOf(from, to) === back;
  return withCosts(graph, from, to, { there: cost, back: isTwoWay ? cost : back });
}

/** With only these vertices, in this order. */
export function subgraph({ vertices, edges, isDirected }: GraphData, cells: readonly Cell[]): GraphData {
  const renumbered = vertices.map((_, cell) => cells.indexOf(cell));
  return directedIfNeeded({
    vertices: cells.map((cell) => vertices[cell]),
    edges: edges
      .map(([one, other, cost]): WeightedEdge => [renumbered[one], renumbered[other], cost])
      .filter(([one, other]) => one >= 0 && other >= 0),
    isDirected,
  });
}
