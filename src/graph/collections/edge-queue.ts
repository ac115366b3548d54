import TinyQueue from 'tinyqueue';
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

/** A priority queue of edges. */
export class EdgeQueue {
  private readonly heap: TinyQueue<WeightedEdge>;

  constructor(
    edges: readonly WeightedEdge[],
    /** Overrules the order among the cheapest edges. */
    private readonly breakTie?: EdgeTieBreaker,
  ) {
    this.heap = new TinyQueue([...edges], compareEdges);
  }

  get size(): number {
    return this.heap.length;
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  add(edge: WeightedEdge): void {
    this.heap.push(edge);
  }

  takeCheapest(): WeightedEdge {
    const first = this.pop();
    if (!this.breakTie) return first;
    const tied = [first];
    while (this.heap.peek()?.[2] === first[2]) tied.push(this.pop());
    const taken = this.breakTie(tied);
    for (const edge of tied) if (edge !== taken) this.add(edge);
    return taken;
  }

  private pop(): WeightedEdge {
    const edge = this.heap.pop();
    if (!edge) throw new Error('The queue is empty.');
    return edge;
  }
}
