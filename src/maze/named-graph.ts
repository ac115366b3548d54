import { MAX_EDGE_COST } from '../graph/costs';
import { NO_CELL, type Cell } from '../graph/graph';
import type { Point } from '../graph/plane';
import { MOST_SIDES, NO_SIDE, Topology, type Edge, type Side } from './topology';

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

/** The two ends of an edge. */
export type Pair = readonly [Cell, Cell];

/** Named cells that touch in any way at all. A cell has a side for each neighbour, the lowest numbered first. */
export class NamedGraph extends Topology {
  readonly size: number;
  readonly sideCount: number;
  readonly edgeLimit: number;
  readonly rows = 1;
  readonly cols: number;
  readonly isPlane = false;
  /** Each edge once, from its lower numbered end, in the order of those ends and then of the others. */
  readonly pairs: readonly Pair[];
  /** For each vertex, its neighbours and the edges to them, by side. */
  private readonly sides: { neighbour: Cell; edge: Edge }[][];
  /** An adjacency matrix of sides, so that finding an edge takes no search. */
  private readonly sideMatrix: Int16Array;

  constructor(
    readonly vertices: readonly Vertex[],
    private readonly given: readonly Pair[],
  ) {
    super();
    const size = vertices.length;
    this.size = this.cols = size;
    this.edgeLimit = given.length;
    const edgeMatrix = new Int32Array(size * size).fill(-1);
    given.forEach(([one, other], edge) => {
      if (one === other || edgeMatrix[one * size + other] >= 0)
        throw new Error(`${this.nameOf(one)} and ${this.nameOf(other)} cannot have that edge.`);
      edgeMatrix[one * size + other] = edgeMatrix[other * size + one] = edge;
    });

    const pairs: Pair[] = [];
    this.pairs = pairs;
    this.sides = vertices.map(() => []);
    this.sideMatrix = new Int16Array(size * size).fill(NO_SIDE);
    for (let cell = 0; cell < size; cell++) {
      for (let neighbour = 0; neighbour < size; neighbour++) {
        const edge = edgeMatrix[cell * size + neighbour];
        if (edge < 0) continue;
        this.sideMatrix[cell * size + neighbour] = this.sides[cell].length;
        this.sides[cell].push({ neighbour, edge });
        if (cell < neighbour) pairs.push([cell, neighbour]);
      }
    }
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
    return to >= 0 && to < this.size ? this.sideMatrix[from * this.size + to] : NO_SIDE;
  }

  edgeAt(cell: Cell, side: Side): Edge {
    return this.sides[cell][side].edge;
  }

  ends(edge: Edge): [Cell, Cell] {
    return [Math.min(...this.given[edge]), Math.max(...this.given[edge])];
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
