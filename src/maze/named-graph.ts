import { MAX_EDGE_COST } from '../graph/costs';
import { NO_CELL, type Cell } from '../graph/graph';
import type { Point } from '../graph/plane';
import { MOST_SIDES, Topology, type Edge, type Side } from './topology';

export const MOST_VERTICES = 200;
export const MAX_ESTIMATE = MOST_VERTICES * MAX_EDGE_COST;

/** No vertex is drawn farther than this from 0, 0 in either direction. */
export const FARTHEST_PLACE = 10_000;

/** An edge looks best when its ends are about 2 apart. */
export interface Vertex extends Point {
  name: string;
  /** A guess at the cost from here to the goal. */
  estimate: number;
}

/** Named cells that touch in any way at all. A cell has a side for each neighbour, the lowest numbered first. */
export class NamedGraph extends Topology {
  readonly size: number;
  readonly sideCount: number;
  readonly edgeLimit: number;
  readonly rows = 1;
  readonly cols: number;
  readonly isPlane = false;
  private readonly sides: { neighbour: Cell; edge: Edge }[][];

  constructor(
    readonly vertices: readonly Vertex[],
    private readonly pairs: readonly (readonly [Cell, Cell])[],
  ) {
    super();
    this.size = this.cols = vertices.length;
    this.edgeLimit = pairs.length;
    this.sides = vertices.map(() => []);
    pairs.forEach(([one, other], edge) => {
      if (one === other || this.touches(one, other))
        throw new Error(`${this.nameOf(one)} and ${this.nameOf(other)} cannot have that edge.`);
      this.sides[one].push({ neighbour: other, edge });
      this.sides[other].push({ neighbour: one, edge });
    });
    for (const sides of this.sides) sides.sort((one, other) => one.neighbour - other.neighbour);
    this.sideCount = Math.max(0, ...this.sides.map(({ length }) => length));
    if (this.sideCount > MOST_SIDES) throw new Error(`A cell can have at most ${MOST_SIDES} edges.`);
  }

  get names(): string[] {
    return this.vertices.map(({ name }) => name);
  }

  override newCosts(): Int32Array {
    return new Int32Array(this.edgeLimit).fill(1);
  }

  across(cell: Cell, side: Side): Cell {
    return this.sides[cell][side]?.neighbour ?? NO_CELL;
  }

  sideTowards(from: Cell, to: Cell): Side {
    return this.sides[from].findIndex(({ neighbour }) => neighbour === to);
  }

  edgeAt(cell: Cell, side: Side): Edge {
    return this.sides[cell][side].edge;
  }

  ends(edge: Edge): [Cell, Cell] {
    return [Math.min(...this.pairs[edge]), Math.max(...this.pairs[edge])];
  }

  row(): number {
    return 0;
  }

  firstInRow(row: number): Cell {
    return row * this.size;
  }

  nameOf(cell: Cell): string {
    return this.vertices[cell].name;
  }

  cellNamed(name: string): Cell {
    return this.vertices.findIndex((vertex) => vertex.name === name);
  }

  /** With no plane to measure in, nothing is known. */
  movesApart(): number {
    return 0;
  }

  lineBetween(): number {
    return 0;
  }
}

export function isGraph(grid?: Topology): grid is NamedGraph {
  return grid instanceof NamedGraph;
}

/** In characters. */
export function longestName(grid: Topology): number {
  return isGraph(grid)
    ? Math.max(...grid.vertices.map(({ name }) => name.length))
    : grid.nameOf(grid.size - 1).length;
}

export function hasEstimates(grid: Topology): boolean {
  return isGraph(grid) && grid.vertices.some(({ estimate }) => estimate > 0);
}
