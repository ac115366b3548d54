import type { CellSet } from './collections/cell-set';
import { NO_CELL, type Cell } from './graph';

export const MAX_SEED = 2 ** 32 - 1;

/** What is needed of a grid. It lists into an array of the caller's, since generators ask millions of times. */
interface Neighbourhood {
  listNeighbours(cell: Cell, into: Int32Array): number;
}

const candidates = new Int32Array(8);

/**
 * Seeded random choices, by the SFC32 method. It uses 32-bit integer arithmetic alone, so a seed gives
 * the same choices everywhere. Links depend on that: nothing here may change what it returns.
 */
export class Random {
  private readonly state: Int32Array;

  constructor(
    seed: number,
    /** For practice: puts a cell's neighbours in order, and the first is chosen. */
    private readonly prefer?: (neighbours: Cell[], from: Cell) => Cell[],
  ) {
    this.state = Int32Array.of(0x9e3779b9, seed, 0x85ebca6b, 1);
    // Neighbouring seeds begin almost alike. A few rounds part them.
    for (let round = 0; round < 16; round++) this.next();
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return ((this.next() >>> 0) * 2 ** -32 * limit) | 0;
  }

  /** True for heads. */
  coin(): boolean {
    return this.below(2) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Removes a random item and returns it. The order of the rest is not kept. */
  take<Item>(items: Item[]): Item {
    const index = this.below(items.length);
    const item = items[index];
    items[index] = items[items.length - 1];
    items.pop();
    return item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return this.shuffle(items.slice());
  }

  /** In place. */
  shuffle<Items extends unknown[] | Int32Array>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const chosen = this.below(last + 1);
      const item = items[chosen];
      items[chosen] = items[last];
      items[last] = item;
    }
    return items;
  }

  cell({ size }: { size: number }): Cell {
    return this.below(size);
  }

  neighbourNotIn(set: CellSet, grid: Neighbourhood, cell: Cell): Cell {
    return this.neighbour(grid, cell, set.has, false);
  }

  /** One of the cell's neighbours for which the test gives the wanted answer, or NO_CELL where there is none. */
  neighbour(grid: Neighbourhood, cell: Cell, test?: (neighbour: Cell) => boolean, wanted = true): Cell {
    let count = 0;
    for (let index = 0, total = grid.listNeighbours(cell, candidates); index < total; index++) {
      candidates[count] = candidates[index];
      count += Number(!test || test(candidates[index]) === wanted);
    }
    if (count === 0) return NO_CELL;
    const byChance = candidates[this.below(count)];
    return this.prefer ? this.prefer([byChance, ...candidates.subarray(0, count)], cell)[0] : byChance;
  }

  private next(): number {
    const { state } = this;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result;
  }
}
