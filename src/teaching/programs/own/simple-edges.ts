import { rounded } from '../../../graph/costs';
import type { WeightedEdge } from '../../../graph/named-graph';

/** Without loops, and with the cheapest of several edges between the same two vertices. */
export function simpleEdges(edges: readonly WeightedEdge[], isDirected: boolean): Map<string, WeightedEdge> {
  const kept = new Map<string, WeightedEdge>();
  for (const [from, to, cost] of edges) {
    const key = String(isDirected || from < to ? [from, to] : [to, from]);
    if (from !== to && cost < (kept.get(key)?.[2] ?? Infinity)) kept.set(key, [from, to, rounded(cost)]);
  }
  return kept;
}
