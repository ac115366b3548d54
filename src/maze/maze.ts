import { DIRECTIONS, EAST, NORTH, opposite, SOUTH, WEST, type Cell, type Direction, type Grid } from './grid';

/** In a cell's byte, bits 0 to 3 are its open sides. */
const OPEN_SIDES = 0b1111;
const BLOCKED = 0b10000;
const OPEN_SIDE_COUNT = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/** The most rows or columns of a maze that is drawn or read from a file. */
export const MAX_DRAWN_SIDE = 2001;
export const MAX_COST = 99;

/** Which cells are joined, and at what cost. It may hold loops, islands and blocked cells. */
export class Maze {
  constructor(
    readonly grid: Grid,
    protected readonly sides: Uint8Array = new Uint8Array(grid.size),
    /** Two entries a cell: its passages east and south. Null while every passage costs 1. */
    protected costs: Uint8Array | null = null,
  ) {}

  isOpen(cell: Cell, direction: Direction): boolean {
    return (this.sides[cell] & (1 << direction)) !== 0;
  }

  /** Whether a passage joins two neighbours. */
  isLinked(cell: Cell, neighbour: Cell): boolean {
    return this.isOpen(cell, this.grid.directionTo(cell, neighbour));
  }

  /** How many of its east and south sides are walls. */
  farWallCount(cell: Cell): number {
    return 2 - ((this.sides[cell] >> EAST) & 1) - ((this.sides[cell] >> SOUTH) & 1);
  }

  isBlocked(cell: Cell): boolean {
    return (this.sides[cell] & BLOCKED) !== 0;
  }

  exitCount(cell: Cell): number {
    return OPEN_SIDE_COUNT[this.sides[cell] & OPEN_SIDES];
  }

  isDeadEnd(cell: Cell): boolean {
    return this.exitCount(cell) === 1;
  }

  /** The cells one move away, in the given order of directions. */
  exits(cell: Cell, order: readonly Direction[] = DIRECTIONS): Cell[] {
    const exits = new Array<Cell>(this.exitCount(cell));
    for (let index = 0, found = 0; found < exits.length; index++) {
      if (this.isOpen(cell, order[index])) exits[found++] = this.grid.beyond(cell, order[index]);
    }
    return exits;
  }

  cost(cell: Cell, neighbour: Cell): number {
    return this.costs ? this.costs[this.costIndex(cell, neighbour)] : 1;
  }

  /** The total cost of walking through the cells in order. */
  costOf(route: ArrayLike<Cell>): number {
    let total = 0;
    for (let index = 1; index < route.length; index++) total += this.cost(route[index - 1], route[index]);
    return total;
  }

  get hasCosts(): boolean {
    return this.costs !== null;
  }

  /** A copy with the wall between two neighbours opened or closed. */
  withPassage(cell: Cell, neighbour: Cell, isOpen: boolean): Maze {
    const draft = this.draft();
    if (isOpen) draft.link(cell, neighbour);
    else draft.unlink(cell, neighbour);
    return draft.finish();
  }

  equals(other: Maze): boolean {
    const sameCost = (cost: number, index: number): boolean => cost === (other.costs?.[index] ?? 1);
    return (
      this.sides.every((sides, cell) => sides === other.sides[cell]) &&
      (this.costs ? this.costs.every(sameCost) : !other.hasCosts)
    );
  }

  /** The same maze, whose exits are listed in an order of the caller's choosing. */
  reordered(sort: (cell: Cell, exits: Cell[]) => Cell[]): Maze {
    const maze = new Maze(this.grid, this.sides, this.costs);
    maze.exits = (cell, order) => sort(cell, this.exits(cell, order));
    return maze;
  }

  /** A copy that can be changed. */
  draft(): MazeDraft {
    return new MazeDraft(this.grid, this.sides.slice(), this.costs?.slice());
  }

  protected costIndex(cell: Cell, neighbour: Cell): number {
    const isSideways = this.grid.directionTo(cell, neighbour) % 2 === 1;
    return 2 * Math.min(cell, neighbour) + (isSideways ? 0 : 1);
  }
}

/** A maze that is still being made. A new one has every wall up. */
export class MazeDraft extends Maze {
  link(cell: Cell, neighbour: Cell): void {
    const direction = this.grid.directionTo(cell, neighbour);
    this.sides[cell] |= 1 << direction;
    this.sides[neighbour] |= 1 << opposite(direction);
  }

  unlink(cell: Cell, neighbour: Cell): void {
    const direction = this.grid.directionTo(cell, neighbour);
    this.sides[cell] &= ~(1 << direction);
    this.sides[neighbour] &= ~(1 << opposite(direction));
  }

  /** Opens every inner wall, and frees any blocked cell. */
  openAll(): void {
    const { sides } = this;
    const { size, cols } = this.grid;
    sides.fill(OPEN_SIDES);
    for (let col = 0; col < cols; col++) {
      sides[col] &= ~(1 << NORTH);
      sides[size - 1 - col] &= ~(1 << SOUTH);
    }
    for (let first = 0; first < size; first += cols) {
      sides[first] &= ~(1 << WEST);
      sides[first + cols - 1] &= ~(1 << EAST);
    }
  }

  /** Builds a straight wall, `length` cells long, that begins between two neighbours and runs east or south. */
  buildWall(cell: Cell, neighbour: Cell, length: number): void {
    const along = this.grid.row(cell) === this.grid.row(neighbour) ? this.grid.cols : 1;
    for (let index = 0; index < length; index++) this.unlink(cell + index * along, neighbour + index * along);
  }

  /** Makes a cell solid, which closes its passages. */
  block(cell: Cell): void {
    for (const neighbour of this.exits(cell)) this.unlink(cell, neighbour);
    this.sides[cell] = BLOCKED;
  }

  unblock(cell: Cell): void {
    this.sides[cell] &= ~BLOCKED;
  }

  setCost(cell: Cell, neighbour: Cell, cost: number): void {
    this.costs ??= new Uint8Array(2 * this.grid.size).fill(1);
    this.costs[this.costIndex(cell, neighbour)] = cost;
  }

  /** Takes on the walls and costs of another draft of the same grid. */
  copyFrom(other: MazeDraft): void {
    this.sides.set(other.sides);
    this.costs = other.costs?.slice() ?? null;
  }

  /** The maze as it stands, which later changes to the draft leave alone. */
  finish(): Maze {
    return new Maze(this.grid, this.sides.slice(), this.costs?.slice());
  }
}
