import type { BoardFacts, Counts } from '../algorithms/explanation';
import { Action, AT_THE_BACK, IN_READING_ORDER, Mark, type Step } from '../algorithms/step';
import { CellList } from '../graph/collections/cell-list';
import { DisjointSets } from '../graph/collections/disjoint-sets';
import { withNumber, type Numbers } from '../graph/collections/numbers';
import { addCosts } from '../graph/costs';
import { NO_CELL, UNREACHED, type Cell } from '../graph/graph';
import type { NamedGraph } from '../graph/named-graph';
import type { MazeDraft } from '../maze/maze';
import { asMaze, cellsOf, isGraph, type MazeOrGraph } from '../maze/maze-or-graph';
import { EdgeStates } from './edge-states';

/** The bits of a cell's flags. */
export const CARVED = 1;
export const LISTED = 2;
export const ON_PATH = 4;
export const FILLED = 8;
export const FROM_GOAL = 16;
/** A search has given it a number, and has not yet examined it. Unlike LISTED, this outlasts the search. */
export const FOUND = 32;
/** An accepted edge of a spanning tree ends at it, or a tree began at it. */
export const IN_TREE = 64;

/** All but those that nearly every step has, which are tested first for speed. */
const RARE_ACTIONS = ~(
  Action.takeFromList |
  Action.popList |
  Action.link |
  Action.label |
  Action.addToList |
  Action.makeCurrent
);

/** The state of a run between two steps: all that the views draw. */
export class Board implements BoardFacts {
  /** A maze's walls change with the steps. A graph stays as it is. */
  readonly maze: MazeDraft | NamedGraph;
  readonly flags: Uint8Array;
  /** Empty until a search begins, which keeps the keyframes of a long carving small. */
  distance: Numbers = new Int32Array(0);
  /** For each cell with a distance, the cell that gave it. */
  private parents = new Int32Array(0);
  /** The algorithm's stack, queue or run, in its own order. */
  readonly list = new CellList();
  /** In the order in which it was traced. */
  readonly path = new CellList();
  readonly edges: EdgeStates;
  sets: DisjointSets | null = null;
  oldDistance = UNREACHED;
  marks = { current: NO_CELL, a: NO_CELL, b: NO_CELL, chamberFrom: NO_CELL, chamberTo: NO_CELL };
  counts: Counts = {
    examined: 0,
    scanned: 0,
    waiting: 0,
    added: 0,
    peak: 0,
    reached: 0,
    farthest: 0,
    farthestExamined: 0,
    accepted: 0,
    rejected: 0,
    total: 0,
  };

  constructor(maze: MazeOrGraph) {
    this.maze = isGraph(maze) ? maze : maze.draft();
    this.edges = new EdgeStates(cellsOf(maze));
    this.flags = new Uint8Array(new ArrayBuffer(4 * Math.ceil(maze.size / 4)), 0, maze.size);
  }

  /** A board that begins with a finished maze. */
  static carved(maze: MazeOrGraph): Board {
    const board = new Board(maze);
    board.flags.fill(CARVED);
    return board;
  }

  /** For code that is only ever given a maze. */
  get walls(): MazeDraft {
    return asMaze(this.maze);
  }

  /** The maze as it stands, which later steps leave alone. */
  copyOfMaze(): MazeOrGraph {
    return isGraph(this.maze) ? this.maze : this.maze.finish();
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
    return this.distanceOf(cell) === UNREACHED ? NO_CELL : this.parents[cell];
  }

  /** The way by which the search came to a cell, from that cell back. Empty where it has not come. */
  routeTo(cell: Cell): Cell[] {
    if (this.distanceOf(cell) === UNREACHED) return [];
    const route = [];
    for (; cell !== NO_CELL; cell = this.parentOf(cell)) route.push(cell);
    return route;
  }

  /** Clears what belongs to one phase. Walls and distances carry over. */
  beginPhase(): void {
    this.unflag(LISTED | ON_PATH);
    this.list.clear();
    this.path.clear();
    this.marks.current = NO_CELL;
    Object.assign(this.counts, { examined: 0, scanned: 0, waiting: 0, added: 0, peak: 0 });
  }

  apply({ actions, cell, other, value, place }: Step): void {
    this.applyActions(actions, cell, other, value, place);
  }

  /** The one place where a step takes effect. It goes forwards only. `Step` says what each verb does. */
  applyActions(actions: number, cell: Cell, other: Cell, value: number, place: number): void {
    const { marks, counts } = this;
    if (actions & Action.takeFromList) this.takeFromList(cell, place);
    if (actions & Action.popList) this.popList(value || 1);
    if (actions & Action.link) this.link(cell, other);
    if (actions & Action.label) this.label(cell, other, value, actions);
    if (actions & Action.addToList) this.addToList(cell, place);
    if (actions & RARE_ACTIONS) this.applyRare(actions, cell, other, value);
    if (actions & Action.makeCurrent) {
      marks.current = cell;
      counts.examined++;
    } else if (cell === NO_CELL) marks.current = NO_CELL;
  }

  copyFrom(other: Board): this {
    if (!isGraph(this.maze)) this.maze.copyFrom(other.walls);
    this.flags.set(other.flags);
    this.distance = copied(other.distance, this.distance);
    this.parents = copied(other.parents, this.parents);
    this.list.copyFrom(other.list);
    this.path.copyFrom(other.path);
    this.edges.copyFrom(other.edges);
    this.sets = other.sets?.copy() ?? null;
    this.oldDistance = other.oldDistance;
    this.marks = { ...other.marks };
    this.counts = { ...other.counts };
    return this;
  }

  private applyRare(actions: number, cell: Cell, other: Cell, value: number): void {
    const { marks, counts, flags } = this;
    if (actions & Action.addToPath) {
      this.path.push(cell);
      flags[cell] |= ON_PATH;
    }
    if (actions & Action.unlink) {
      this.walls.buildWall(cell, other, value);
      counts.examined += value;
    }
    if (actions & Action.setCost) {
      if (other === NO_CELL) this.walls.setCellCost(cell, value);
      else this.walls.setCost(cell, other, value);
      marks.current = cell;
    }
    if (actions & Action.scan) {
      counts.examined += value;
      counts.scanned += value;
      marks.current = NO_CELL;
    }
    if (actions & Action.remember) {
      counts.peak = Math.max(counts.peak, value);
      marks.current = NO_CELL;
    }
    if (actions & Mark.carved) this.markCarved(cell);
    if (actions & Mark.filled) flags[cell] |= FILLED;
    if (actions & Mark.goal) flags[cell] |= FROM_GOAL;
    if (actions & Mark.A) marks.a = cell;
    if (actions & Mark.B) marks.b = cell;
    if (actions & Mark.merged) (this.sets ??= new DisjointSets(flags.length)).merge(other, cell);
    if (actions & Mark.chamber) {
      marks.chamberFrom = cell;
      marks.chamberTo = value;
    }
    if (actions & Mark.waiting) {
      this.edges.set(cell, other, 'waiting');
      counts.peak = Math.max(counts.peak, ++counts.waiting);
    }
    if (actions & Mark.accepted) this.accept(cell, other, value);
    if (actions & Mark.rejected) this.decide(cell, other, 'rejected');
  }

  private accept(cell: Cell, other: Cell, cost: number): void {
    const { flags, counts } = this;
    flags[cell] |= IN_TREE;
    if (other === NO_CELL) return;
    flags[other] |= IN_TREE;
    this.decide(cell, other, 'accepted');
    counts.total = addCosts(counts.total, cost);
  }

  private decide(cell: Cell, other: Cell, verdict: 'accepted' | 'rejected'): void {
    const { edges, counts } = this;
    if (edges.of(cell, other) === 'waiting') counts.waiting--;
    edges.set(cell, other, verdict);
    counts[verdict]++;
    counts.examined++;
  }

  private link(cell: Cell, other: Cell): void {
    if (cell === NO_CELL) this.walls.openAll();
    else {
      this.walls.link(cell, other);
      this.markCarved(other);
    }
    this.markCarved(cell);
    this.marks.current = cell;
  }

  private markCarved(cell: Cell): void {
    if (cell === NO_CELL) return this.markAllCarved();
    if (this.isCarved(cell)) return;
    this.counts.reached++;
    this.flags[cell] |= CARVED;
  }

  private markAllCarved(): void {
    for (let cell = 0; cell < this.flags.length; cell++) this.flags[cell] |= CARVED;
    this.counts.reached = this.flags.length;
    this.sets = null;
    this.marks.chamberFrom = NO_CELL;
    this.marks.chamberTo = NO_CELL;
  }

  private label(cell: Cell, parent: Cell, distance: number, actions: number): void {
    const { flags, counts } = this;
    if (parent === NO_CELL && !(actions & Mark.goal)) this.forgetSearch();
    this.oldDistance = this.distance[cell];
    if (actions & (Action.makeCurrent | Mark.examined)) this.examineAt(distance);
    else flags[cell] |= FOUND;
    // A cell that is only queued again keeps the way by which it first came.
    if (distance === this.oldDistance && !(actions & Mark.newParent)) return;
    if (this.oldDistance === UNREACHED) counts.reached++;
    if (distance > counts.farthest) counts.farthest = distance;
    if (parent !== NO_CELL) flags[cell] |= flags[parent] & FROM_GOAL;
    this.parents[cell] = parent;
    this.distance = withNumber(this.distance, cell, distance);
  }

  private examineAt(distance: number): void {
    if (distance > this.counts.farthestExamined) this.counts.farthestExamined = distance;
  }

  private forgetSearch(): void {
    if (!this.hasDistances) {
      this.distance = new Int32Array(this.flags.length);
      this.parents = new Int32Array(this.flags.length);
    }
    this.distance.fill(UNREACHED);
    this.unflag(FILLED | FROM_GOAL | FOUND);
    this.counts.reached = 0;
    this.counts.farthest = 0;
    this.counts.farthestExamined = 0;
  }

  private addToList(cell: Cell, place: number): void {
    const { list, counts } = this;
    if (place >= 0 && this.flags[cell] & LISTED) list.removeAt(list.placeOf(cell));
    else counts.added++;
    if (place === AT_THE_BACK) list.push(cell);
    else list.insertAt(place === IN_READING_ORDER ? list.countWhile((each) => each < cell) : place, cell);
    this.flags[cell] |= LISTED;
    this.marks.chamberFrom = NO_CELL;
    counts.waiting = list.length;
    if (list.length > counts.peak) counts.peak = list.length;
  }

  private takeFromList(cell: Cell, place: number): void {
    const { list } = this;
    if (place <= 0 && list.first === cell) list.shift();
    else list.removeAt(place === AT_THE_BACK ? list.placeOf(cell) : place);
    this.flags[cell] &= ~(LISTED | FOUND);
    this.examineAt(this.distanceOf(cell));
    this.marks.current = NO_CELL;
    this.counts.waiting = list.length;
  }

  private popList(count: number): void {
    const { list, counts } = this;
    for (let popped = 0; popped < count; popped++) this.flags[list.pop()] &= ~LISTED;
    this.marks.current = list.last;
    counts.waiting = list.length;
    if (list.length > 0) counts.examined++;
  }

  private unflag(flags: number): void {
    // Four cells at a time, since a seek across phases pays for this.
    const words = new Int32Array(this.flags.buffer);
    const kept = ~(flags * 0x01010101);
    for (let index = 0; index < words.length; index++) words[index] &= kept;
  }
}

/** It reuses an array of the same kind and length, since every seek copies a board. */
function copied<Kind extends Numbers>(from: Kind, spare: Kind): Kind {
  if (spare.length !== from.length || spare.BYTES_PER_ELEMENT !== from.BYTES_PER_ELEMENT)
    return from.slice() as Kind;
  spare.set(from);
  return spare;
}
