import type { Cell } from '../graph/graph';
import { isGraph, type GridOrGraph } from '../maze/maze-or-graph';

const STATES = ['untried', 'waiting', 'accepted', 'rejected'] as const;
export type EdgeState = (typeof STATES)[number];

/** What a spanning tree's algorithm has made of each edge. It holds nothing until one begins. */
export class EdgeStates {
  private states?: Uint8Array;

  constructor(private readonly grid: GridOrGraph) {}

  /** The two cells share an edge, and may come in either order. */
  of(one: Cell, other: Cell): EdgeState {
    return STATES[this.states?.[this.indexOf(one, other)] ?? 0];
  }

  set(one: Cell, other: Cell, state: EdgeState): void {
    this.states ??= new Uint8Array(this.grid.size * this.slotsPerCell);
    this.states[this.indexOf(one, other)] = STATES.indexOf(state);
  }

  copyFrom(other: EdgeStates): void {
    this.states = other.states?.slice();
  }

  private get slotsPerCell(): number {
    return isGraph(this.grid) ? this.grid.size : this.grid.sideCount;
  }

  private indexOf(one: Cell, other: Cell): number {
    const first = Math.min(one, other);
    const last = Math.max(one, other);
    return first * this.slotsPerCell + (isGraph(this.grid) ? last : this.grid.sideTowards(first, last));
  }
}
