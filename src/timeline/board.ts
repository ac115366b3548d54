import type { BoardFacts, Counts } from '../algorithms/algorithm';
import { CellList } from '../maze/cell-list';
import { NO_CELL, type Cell, type Direction } from '../maze/grid';
import type { Maze, MazeDraft } from '../maze/maze';
import { UNREACHED, type Step } from '../maze/step';

/** The bits of a cell's flags. */
export const CARVED = 1;
export const LISTED = 2;
export const ON_PATH = 4;

/** The state of a run between two steps: all that the views draw. */
export class Board implements BoardFacts {
  readonly maze: MazeDraft;
  readonly flags: Uint8Array;
  /** Empty until a search begins, which keeps the keyframes of a long carving small. */
  distance = new Int32Array(0);
  /** For each cell with a distance, the direction of the cell that gave it. */
  private cameFrom = new Uint8Array(0);
  /** The algorithm's stack, queue or run. */
  readonly list = new CellList();
  /** In the order in which it was traced. */
  readonly path = new CellList();
  marks = { current: NO_CELL, a: NO_CELL, b: NO_CELL };
  counts: Counts = { examined: 0, scanned: 0, peak: 0, reached: 0, farthest: 0 };

  constructor(maze: Maze) {
    this.maze = maze.draft();
    this.flags = new Uint8Array(maze.grid.size);
  }

  /** A board that begins with a finished maze. */
  static carved(maze: Maze): Board {
    const board = new Board(maze);
    board.flags.fill(CARVED);
    return board;
  }

  get hasDistances(): boolean {
    return this.distance.length > 0;
  }

  isCarved(cell: Cell): boolean {
    return (this.flags[cell] & CARVED) !== 0;
  }

  distanceOf(cell: Cell): number {
    return this.hasDistances ? this.distance[cell] : UNREACHED;
  }

  /** The way by which the search came to a cell, from that cell back. Empty where it has not come. */
  routeTo(cell: Cell): Cell[] {
    if (this.distanceOf(cell) === UNREACHED) return [];
    const route = [cell];
    while (this.distance[cell] > 0) {
      cell = this.maze.grid.beyond(cell, this.cameFrom[cell] as Direction);
      route.push(cell);
    }
    return route;
  }

  /** Clears what belongs to one phase. Walls and distances carry over. */
  beginPhase(): void {
    this.empty(this.list, LISTED);
    this.empty(this.path, ON_PATH);
    this.marks.current = NO_CELL;
    this.counts.examined = this.counts.scanned = this.counts.peak = 0;
  }

  /** The one place where a step takes effect. It goes forwards only. */
  apply({ kind, cell, other, value }: Step): void {
    switch (kind) {
      case 'move':
        return this.standOn(cell);
      case 'begin':
      case 'carve':
        this.carve(cell, other);
        return this.standOn(cell);
      case 'push':
      case 'advance':
        this.carve(cell, other);
        this.enlist(cell);
        return this.standOn(cell);
      case 'backtrack':
        this.flags[this.list.pop()] &= ~LISTED;
        return this.standOn(this.list.last);
      case 'visit':
        this.flags[this.list.shift()] &= ~LISTED;
        return this.standOn(cell);
      case 'discover':
        this.cameFrom[cell] = this.maze.grid.directionTo(cell, other);
        return this.reach(cell, value);
      case 'trace':
        this.path.push(cell);
        this.flags[cell] |= ON_PATH;
        return this.standOn(cell);
      case 'close':
        this.empty(this.list, LISTED);
        this.carve(cell, other);
        this.marks.current = other === NO_CELL ? NO_CELL : cell;
        return;
      case 'scan':
        this.counts.examined += value;
        this.counts.scanned += value;
        return this.standOn(NO_CELL);
      case 'source':
        this.forgetDistances();
        return this.reach(cell, 0);
      case 'markA':
        this.marks.a = cell;
        return;
      case 'markB':
        this.marks.b = cell;
        return;
      case 'finish':
        return this.standOn(NO_CELL);
      case 'note':
      case 'phase':
        return;
    }
  }

  copyFrom(other: Board): this {
    this.maze.copyFrom(other.maze);
    this.flags.set(other.flags);
    this.sizeDistances(other.distance.length);
    this.distance.set(other.distance);
    this.cameFrom.set(other.cameFrom);
    this.list.copyFrom(other.list);
    this.path.copyFrom(other.path);
    this.marks = { ...other.marks };
    this.counts = { ...other.counts };
    return this;
  }

  private standOn(cell: Cell): void {
    this.marks.current = cell;
    if (cell !== NO_CELL) this.counts.examined++;
  }

  private carve(cell: Cell, neighbour: Cell): void {
    this.join(cell);
    if (neighbour === NO_CELL) return;
    this.join(neighbour);
    this.maze.link(cell, neighbour);
  }

  private join(cell: Cell): void {
    if (!this.isCarved(cell)) this.counts.reached++;
    this.flags[cell] |= CARVED;
  }

  private enlist(cell: Cell): void {
    this.list.push(cell);
    this.flags[cell] |= LISTED;
    if (this.list.length > this.counts.peak) this.counts.peak = this.list.length;
  }

  private reach(cell: Cell, distance: number): void {
    this.distance[cell] = distance;
    this.counts.reached++;
    if (distance > this.counts.farthest) this.counts.farthest = distance;
    this.enlist(cell);
  }

  private empty(cells: CellList, flag: number): void {
    while (cells.length > 0) this.flags[cells.pop()] &= ~flag;
  }

  private forgetDistances(): void {
    this.sizeDistances(this.maze.grid.size);
    this.distance.fill(UNREACHED);
    this.counts.reached = this.counts.farthest = 0;
  }

  private sizeDistances(length: number): void {
    if (this.distance.length === length) return;
    this.distance = new Int32Array(length);
    this.cameFrom = new Uint8Array(length);
  }
}
