import { NO_CELL, type Cell } from '../graph/graph';
import { finish, PIECE, type Job } from '../graph/job';

export type StepKind =
  | 'phase'
  | 'pause'
  | 'begin'
  | 'move'
  | 'carve'
  | 'push'
  | 'advance'
  | 'backtrack'
  | 'close'
  | 'scan'
  | 'enlist'
  | 'wander'
  | 'erase'
  | 'settle'
  | 'retire'
  | 'pool'
  | 'claim'
  | 'hold'
  | 'merge'
  | 'refuse'
  | 'clear'
  | 'chamber'
  | 'wall'
  | 'price'
  | 'source'
  | 'seed'
  | 'visit'
  | 'discover'
  | 'descend'
  | 'offer'
  | 'extract'
  | 'roam'
  | 'fill'
  | 'trace'
  | 'markA'
  | 'markB'
  | 'note'
  | 'finish';

/** One thing that an algorithm did. It holds no colour, prose or timing. */
export interface Step {
  kind: StepKind;
  /** The label that ties the step to its line of pseudocode and to its sentence. */
  line: string;
  cell: Cell;
  /** A neighbour of `cell`, or NO_CELL. */
  other: Cell;
  /** A whole number, whose meaning depends on the kind. */
  value: number;
}

/** A running algorithm: it yields its steps, and returns its result. */
export type Steps<Result = void> = IterableIterator<Step, Result, undefined>;

// Every step is built here with the same fields, which keeps the code that reads them fast.
function make(
  kind: StepKind,
  line: string,
  cell = NO_CELL,
  other = NO_CELL,
  value = 0,
): Step {
  return { kind, line, cell, other, value };
}

/** What an algorithm can say that it did. "The list" is its stack, queue or run. */
export const step = {
  /** A phase of the journey begins. This takes no place on the timeline. */
  phase: (id: string): Step => make('phase', id),
  /** Unwatched work is going on, and the recorder may rest here. This takes no place either. */
  pause: (): Step => make('pause', ''),

  /** Stands on a cell, which becomes part of the maze. */
  begin: (line: string, cell: Cell): Step => make('begin', line, cell),
  /** Stands on a cell and carves nothing. */
  move: (line: string, cell: Cell, from = NO_CELL): Step =>
    make('move', line, cell, from),
  /** Stands on a cell, and opens the wall between it and a neighbour. */
  carve: (line: string, cell: Cell, neighbour: Cell): Step =>
    make('carve', line, cell, neighbour),
  /** As `begin`, and the cell joins the list. */
  push: (line: string, cell: Cell): Step => make('push', line, cell),
  /** As `carve`, and the cell joins the list. */
  advance: (line: string, cell: Cell, neighbour: Cell): Step =>
    make('advance', line, cell, neighbour),
  /** The newest cell leaves the list, and the one before it is current again. */
  backtrack: (line: string, cell: Cell): Step => make('backtrack', line, cell),
  /** Empties the list, and carves from a cell to its neighbour if it is given one. */
  close: (
    line: string,
    cell: Cell,
    neighbour: Cell,
    listLength: number,
  ): Step => make('close', line, cell, neighbour, listLength),
  /** Looks along a row at `count` cells, from `first`. */
  scan: (line: string, first: Cell, count: number): Step =>
    make('scan', line, first, NO_CELL, count),
  /** A cell joins the list, and nothing else changes. */
  enlist: (line: string, cell: Cell): Step => make('enlist', line, cell),
  /** As `move`, and the cell joins the list. */
  wander: (line: string, cell: Cell, from = NO_CELL): Step =>
    make('wander', line, cell, from),
  /** As `move`, and the newest `count` cells leave the list. */
  erase: (line: string, cell: Cell, from: Cell, count: number): Step =>
    make('erase', line, cell, from, count),
  /** As `carve`, and the cell, which is the newest on the list, leaves it. */
  settle: (line: string, cell: Cell, neighbour: Cell): Step =>
    make('settle', line, cell, neighbour),
  /** The cell leaves the list from that place in it. */
  retire: (line: string, cell: Cell, index: number): Step =>
    make('retire', line, cell, NO_CELL, index),
  /** A cell joins the pool: a list that keeps no order. */
  pool: (line: string, cell: Cell, from: Cell): Step =>
    make('pool', line, cell, from),
  /** As `carve`, and the cell leaves the pool. */
  claim: (line: string, cell: Cell, neighbour: Cell): Step =>
    make('claim', line, cell, neighbour),
  /** Keeps `count` things in memory that are not on the list, such as walls or one row's sets. */
  hold: (line: string, count: number, cell = NO_CELL): Step =>
    make('hold', line, cell, NO_CELL, count),
  /** As `carve`, and the sets of the two cells become one. */
  merge: (line: string, cell: Cell, neighbour: Cell): Step =>
    make('merge', line, cell, neighbour),
  /** Looks at the wall between two cells, and leaves it standing. */
  refuse: (line: string, cell: Cell, neighbour: Cell): Step =>
    make('refuse', line, cell, neighbour),
  /** Opens every inner wall. */
  clear: (line: string): Step => make('clear', line),
  /** Works on the rectangle between two corners. The first, the newest on the list, leaves it. */
  chamber: (line: string, topLeft: Cell, bottomRight: Cell): Step =>
    make('chamber', line, topLeft, NO_CELL, bottomRight),
  /** Builds a straight wall, `length` cells long, that begins between two neighbours and runs right or down. */
  wall: (line: string, cell: Cell, neighbour: Cell, length: number): Step =>
    make('wall', line, cell, neighbour, length),
  /** Gives a passage its cost. */
  price: (line: string, cell: Cell, neighbour: Cell, cost: number): Step =>
    make('price', line, cell, neighbour, cost),

  /** Forgets all distances. The cell gets distance 0 and joins the list. */
  source: (line: string, cell: Cell): Step => make('source', line, cell),
  /** A second flood begins, from a goal: the cell gets distance 0 and joins the list. */
  seed: (line: string, cell: Cell): Step => make('seed', line, cell),
  /** The oldest cell leaves the list and becomes current. */
  visit: (line: string, cell: Cell, distance: number): Step =>
    make('visit', line, cell, NO_CELL, distance),
  /** A cell gets its distance and joins the list. */
  discover: (line: string, cell: Cell, from: Cell, distance: number): Step =>
    make('discover', line, cell, from, distance),
  /** As `discover`, and the cell becomes current. With no `from`, it begins a search. */
  descend: (line: string, cell: Cell, from: Cell, depth: number): Step =>
    make('descend', line, cell, from, depth),
  /** A cell gets a first or a lower cost, and is in the pool. With no `from`, it begins a search. */
  offer: (line: string, cell: Cell, from: Cell, cost: number): Step =>
    make('offer', line, cell, from, cost),
  /** A cell leaves the pool and becomes current. */
  extract: (line: string, cell: Cell, cost: number): Step =>
    make('extract', line, cell, NO_CELL, cost),
  /** Walks to a cell, which keeps the number of the first move to reach it. With no `from`, it begins a search. */
  roam: (line: string, cell: Cell, from: Cell, move: number): Step =>
    make('roam', line, cell, from, move),
  /** The oldest cell leaves the list, and is filled in. */
  fill: (line: string, cell: Cell): Step => make('fill', line, cell),

  /** The path grows to a cell, which was one of `choices` equally good ones. */
  trace: (line: string, cell: Cell, from = NO_CELL, choices = 1): Step =>
    make('trace', line, cell, from, choices),
  /** Names a cell A, out of `choices` equally far ones. */
  markA: (line: string, cell: Cell, choices: number): Step =>
    make('markA', line, cell, NO_CELL, choices),
  /** Names a cell B, out of `choices` equally far ones. */
  markB: (line: string, cell: Cell, choices: number): Step =>
    make('markB', line, cell, NO_CELL, choices),
  /** Changes nothing, but is worth a sentence. */
  note: (line: string, cell: Cell, other = NO_CELL): Step =>
    make('note', line, cell, other),
  /** The work is done, and no cell is current. */
  finish: (line: string, value = 0): Step =>
    make('finish', line, NO_CELL, NO_CELL, value),
};

/** An algorithm as a job, with nobody to watch its steps. */
export function* unwatched<Result>(steps: Steps<Result>): Job<Result> {
  for (;;) {
    for (let count = 0; count < PIECE; count++) {
      const next = steps.next();
      if (next.done) return next.value;
    }
    yield;
  }
}

/** A job as part of a run, which pauses wherever the job rests. */
export function* pausing<Result>(job: Job<Result>): Steps<Result> {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
    yield step.pause();
  }
}

/** Runs an algorithm to its end at once, for its result. */
export function drain<Result>(steps: Steps<Result>): Result {
  return finish(unwatched(steps));
}
