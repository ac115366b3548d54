import type { BoardFacts, Counts } from '../algorithms/explanation';
import type { Step, StepKind } from '../algorithms/step';
import { CellList } from '../graph/collections/cell-list';
import { DisjointSets } from '../graph/collections/disjoint-sets';
import { NO_CELL, UNREACHED, type Cell } from '../graph/graph';
import type { Maze, MazeDraft } from '../maze/maze';

/** The bits of a cell's flags. */
export const CARVED = 1;
export const LISTED = 2;
export const ON_PATH = 4;
export const FILLED = 8;
export const FROM_GOAL = 16;
/** A search has given it a number, and has not yet examined it. Unlike LISTED, this outlasts the search. */
export const FOUND = 32;

/** The state of a run between two steps: all that the views draw. */
export class Board implements BoardFacts {
  readonly maze: MazeDraft;
  readonly flags: Uint8Array;
  /** Empty until a search begins, which keeps the keyframes of a long carving small. */
  distance = new Int32Array(0);
  /** For each cell with a distance, its side towards the cell that gave it. */
  private cameFrom = new Uint8Array(0);
  /** The algorithm's stack, queue or run. A pool keeps no order, so its cells are only flagged. */
  readonly list = new CellList();
  /** In the order in which it was traced. */
  readonly path = new CellList();
  sets: DisjointSets | null = null;
  oldDistance = UNREACHED;
  marks = { current: NO_CELL, a: NO_CELL, b: NO_CELL, chamberFrom: NO_CELL, chamberTo: NO_CELL };
  counts: Counts = { examined: 0, scanned: 0, waiting: 0, added: 0, peak: 0, reached: 0, farthest: 0 };

  constructor(maze: Maze) {
    this.maze = maze.draft();
    this.flags = new Uint8Array(new ArrayBuffer(4 * Math.ceil(maze.grid.size / 4)), 0, maze.grid.size);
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

  isFromGoal(cell: Cell): boolean {
    return (this.flags[cell] & FROM_GOAL) !== 0;
  }

  isFound(cell: Cell): boolean {
    return (this.flags[cell] & FOUND) !== 0;
  }

  distanceOf(cell: Cell): number {
    return this.hasDistances ? this.distance[cell] : UNREACHED;
  }

  parentOf(cell: Cell): Cell {
    return this.distanceOf(cell) > 0 ? this.maze.grid.beyond(cell, this.cameFrom[cell]) : NO_CELL;
  }

  /** The way by which the search came to a cell, from that cell back. Empty where it has not come. */
  routeTo(cell: Cell): Cell[] {
    if (this.distanceOf(cell) === UNREACHED) return [];
    const route = [];
    for (; cell !== NO_CELL; cell = this.parentOf(cell)) route.push(cell);
    return route;
  }

  /** The cells that are on the list or in the pool, in reading order. */
  pooled(): Cell[] {
    const cells = [];
    for (let cell = 0; cell < this.flags.length; cell++) if (this.flags[cell] & LISTED) cells.push(cell);
    return cells;
  }

  /** Clears what belongs to one phase. Walls and distances carry over. */
  beginPhase(): void {
    this.unflag(LISTED | ON_PATH);
    this.list.clear();
    this.path.clear();
    this.marks.current = NO_CELL;
    Object.assign(this.counts, { examined: 0, scanned: 0, waiting: 0, added: 0, peak: 0 });
  }

  apply({ kind, cell, other, value }: Step): void {
    this.take(kind, cell, other, value);
  }

  /** The one place where a step takes effect. It goes forwards only. `step` in maze/step.ts says what each does. */
  take(kind: StepKind, cell: Cell, other: Cell, value: number): void {
    switch (kind) {
      case 'discover':
        this.find(cell, other, value);
        return this.enlist(cell);
      case 'visit':
        this.delist(this.list.shift());
        return this.examine(cell);
      case 'push':
      case 'advance':
        this.enlist(cell);
        return this.carve(cell, other);
      case 'backtrack':
        this.delist(this.list.pop());
        return this.standOn(this.list.last);
      case 'trace':
        this.path.push(cell);
        this.flags[cell] |= ON_PATH;
        return this.standOn(cell);
      case 'move':
      case 'refuse':
        return this.standOn(cell);
      case 'begin':
      case 'carve':
        return this.carve(cell, other);
      case 'close':
        this.dropNewest(this.list.length);
        this.join(cell, other);
        this.marks.current = other === NO_CELL ? NO_CELL : cell;
        return;
      case 'scan':
        this.counts.examined += value;
        this.counts.scanned += value;
        return this.standOn(NO_CELL);
      case 'enlist':
        this.marks.chamberFrom = NO_CELL;
        return this.enlist(cell);
      case 'wander':
        this.enlist(cell);
        return this.standOn(cell);
      case 'erase':
        this.dropNewest(value);
        return this.standOn(cell);
      case 'settle':
        this.dropNewest(1);
        return this.carve(cell, other);
      case 'retire':
        this.delist(this.list.removeAt(value));
        return this.standOn(NO_CELL);
      case 'pool':
        return this.pool(cell);
      case 'claim':
        this.delist(cell);
        return this.carve(cell, other);
      case 'hold':
        this.counts.peak = Math.max(this.counts.peak, value);
        return this.standOn(NO_CELL);
      case 'merge':
        (this.sets ??= new DisjointSets(this.flags.length)).merge(other, cell);
        return this.carve(cell, other);
      case 'clear':
        this.maze.openAll();
        return this.carveAll();
      case 'chamber':
        this.dropNewest(1);
        this.marks.chamberFrom = cell;
        this.marks.chamberTo = value;
        return this.standOn(NO_CELL);
      case 'wall':
        this.counts.examined += value;
        return this.maze.buildWall(cell, other, value);
      case 'price':
        this.marks.current = cell;
        return this.maze.setCost(cell, other, value);
      case 'source':
        this.find(cell, NO_CELL, 0);
        return this.enlist(cell);
      case 'seed':
        this.distance[cell] = 0;
        this.flags[cell] |= FROM_GOAL | FOUND;
        this.counts.reached++;
        return this.enlist(cell);
      case 'descend':
        this.label(cell, other, value);
        this.enlist(cell);
        return this.standOn(cell);
      case 'offer':
        this.oldDistance = other === NO_CELL ? UNREACHED : this.distance[cell];
        this.find(cell, other, value);
        return this.pool(cell);
      case 'extract':
        this.delist(cell);
        return this.examine(cell);
      case 'roam':
        if (other === NO_CELL || this.distance[cell] === UNREACHED) this.label(cell, other, value);
        return this.standOn(cell);
      case 'fill':
        this.delist(this.list.shift());
        this.flags[cell] |= FILLED;
        return this.standOn(cell);
      case 'markA':
        this.marks.a = cell;
        return;
      case 'markB':
        this.marks.b = cell;
        return;
      case 'finish':
        if (!this.hasDistances) this.carveAll();
        this.marks.chamberFrom = this.marks.chamberTo = NO_CELL;
        return this.standOn(NO_CELL);
      case 'note':
      case 'phase':
      case 'pause':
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
    this.sets = other.sets?.copy() ?? null;
    this.oldDistance = other.oldDistance;
    this.marks = { ...other.marks };
    this.counts = { ...other.counts };
    return this;
  }

  private standOn(cell: Cell): void {
    this.marks.current = cell;
    if (cell !== NO_CELL) this.counts.examined++;
  }

  private examine(cell: Cell): void {
    this.flags[cell] &= ~FOUND;
    this.standOn(cell);
  }

  private find(cell: Cell, from: Cell, distance: number): void {
    this.label(cell, from, distance);
    this.flags[cell] |= FOUND;
  }

  private carve(cell: Cell, neighbour: Cell): void {
    this.join(cell, neighbour);
    this.standOn(cell);
  }

  private join(cell: Cell, neighbour: Cell): void {
    this.admit(cell);
    if (neighbour === NO_CELL) return;
    this.admit(neighbour);
    this.maze.link(cell, neighbour);
  }

  private admit(cell: Cell): void {
    if (this.isCarved(cell)) return;
    this.counts.reached++;
    this.flags[cell] |= CARVED;
  }

  private carveAll(): void {
    for (let cell = 0; cell < this.flags.length; cell++) this.flags[cell] |= CARVED;
    this.counts.reached = this.flags.length;
    this.sets = null;
  }

  private enlist(cell: Cell): void {
    this.list.push(cell);
    this.countIn(cell);
  }

  private pool(cell: Cell): void {
    if (!(this.flags[cell] & LISTED)) this.countIn(cell);
  }

  private countIn(cell: Cell): void {
    const { counts } = this;
    this.flags[cell] |= LISTED;
    counts.added++;
    if (++counts.waiting > counts.peak) counts.peak = counts.waiting;
  }

  private delist(cell: Cell): void {
    this.flags[cell] &= ~LISTED;
    this.counts.waiting--;
  }

  private dropNewest(count: number): void {
    for (; count > 0; count--) this.delist(this.list.pop());
  }

  /** A cell that comes from nowhere begins a new search. */
  private label(cell: Cell, from: Cell, distance: number): void {
    if (from === NO_CELL) this.forgetSearch();
    // A cell that is only queued again keeps the way by which it first came.
    else if (distance !== this.distance[cell]) {
      this.cameFrom[cell] = this.maze.grid.sideTowards(cell, from);
      if (this.flags[from] & FROM_GOAL) this.flags[cell] |= FROM_GOAL;
    }
    if (this.distance[cell] === UNREACHED) this.counts.reached++;
    this.distance[cell] = distance;
    if (distance > this.counts.farthest) this.counts.farthest = distance;
  }

  private forgetSearch(): void {
    this.sizeDistances(this.flags.length);
    this.distance.fill(UNREACHED);
    this.unflag(FILLED | FROM_GOAL | FOUND);
    this.counts.reached = this.counts.farthest = 0;
  }

  private unflag(flags: number): void {
    // Four cells at a time, since a seek across phases pays for this.
    const words = new Int32Array(this.flags.buffer);
    const kept = ~(flags * 0x01010101);
    for (let index = 0; index < words.length; index++) words[index] &= kept;
  }

  private sizeDistances(length: number): void {
    if (this.distance.length === length) return;
    this.distance = new Int32Array(length);
    this.cameFrom = new Uint8Array(length);
  }
}
