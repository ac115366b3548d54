import { MOST_SIDES, NO_CELL, Topology, type Cell, type Edge, type Side } from './topology';

/** Named cells that touch in any way at all. A cell has a side for each of its edges, in the order given. */
export class Graph extends Topology {
  readonly size: number;
  readonly sideCount: number;
  readonly edgeLimit: number;
  readonly rows = 1;
  readonly cols: number;
  readonly isPlane = false;
  private readonly sides: { neighbour: Cell; edge: Edge }[][];

  constructor(
    readonly names: readonly string[],
    private readonly pairs: readonly (readonly [Cell, Cell])[],
  ) {
    super();
    this.size = this.cols = names.length;
    this.edgeLimit = pairs.length;
    this.sides = names.map(() => []);
    pairs.forEach(([one, other], edge) => {
      if (one === other || this.touches(one, other))
        throw new Error(`${names[one]} and ${names[other]} cannot have that edge.`);
      this.sides[one].push({ neighbour: other, edge });
      this.sides[other].push({ neighbour: one, edge });
    });
    this.sideCount = Math.max(0, ...this.sides.map(({ length }) => length));
    if (this.sideCount > MOST_SIDES) throw new Error(`A cell can have at most ${MOST_SIDES} edges.`);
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
    return this.names[cell];
  }

  cellNamed(name: string): Cell {
    return this.names.indexOf(name);
  }

  /** With no plane to measure in, nothing is known. */
  movesApart(): number {
    return 0;
  }

  lineBetween(): number {
    return 0;
  }

  headingOf(): undefined {
    return undefined;
  }
}
