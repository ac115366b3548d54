import { bisector } from 'd3-array';
import type { WeightedEdge } from '../named-graph';

/** Picks one of some edges that cost the same. */
export type EdgeTieBreaker = (tied: WeightedEdge[]) => WeightedEdge;

/** Cheapest first. Of equal costs, by the earlier end and then by the later one. */
export function compareEdges(one: WeightedEdge, other: WeightedEdge): number {
  return (
    one[2] - other[2] ||
    Math.min(one[0], one[1]) - Math.min(other[0], other[1]) ||
    Math.max(one[0], one[1]) - Math.max(other[0], other[1])
  );
}

const dearestFirst = (one: WeightedEdge, other: WeightedEdge): number => compareEdges(other, one);
const placeAmong = bisector(dearestFirst).left;

/** A priority queue of edges. */
export class EdgeQueue {
  /** The cheapest is last, where taking it moves no other. */
  private readonly edges: WeightedEdge[];

  constructor(
    edges: readonly WeightedEdge[],
    /** Overrules the order among the cheapest edges. */
    private readonly breakTie?: EdgeTieBreaker,
  ) {
    this.edges = [...edges].sort(dearestFirst);
  }

  get size(): number {
    return this.edges.length;
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  add(edge: WeightedEdge): void {
    this.edges.splice(placeAmong(this.edges, edge), 0, edge);
  }

  takeCheapest(): WeightedEdge {
    const { edges, breakTie } = this;
    const first = edges[edges.length - 1];
    const taken = breakTie ? breakTie(edges.filter(([, , cost]) => cost === first[2]).reverse()) : first;
    edges.splice(edges.lastIndexOf(taken), 1);
    return taken;
  }
}
