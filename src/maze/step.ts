import { NO_CELL, type Cell } from './grid';

export type StepKind =
  | 'phase'
  | 'begin'
  | 'move'
  | 'carve'
  | 'push'
  | 'advance'
  | 'backtrack'
  | 'close'
  | 'scan'
  | 'source'
  | 'visit'
  | 'discover'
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
export type Steps<Result = void> = Generator<Step, Result, undefined>;

/** A distance that has not been found. */
export const UNREACHED = -1;

// Every step is built here with the same fields, which keeps the code that reads them fast.
function make(kind: StepKind, line: string, cell = NO_CELL, other = NO_CELL, value = 0): Step {
  return { kind, line, cell, other, value };
}

/** What an algorithm can say that it did. "The list" is its stack, queue or run. */
export const step = {
  /** A phase of the journey begins. This takes no place on the timeline. */
  phase: (id: string): Step => make('phase', id),
  /** Stands on a cell, which becomes part of the maze. */
  begin: (line: string, cell: Cell): Step => make('begin', line, cell),
  /** Walks to a neighbour and carves nothing. */
  move: (line: string, cell: Cell, from: Cell): Step => make('move', line, cell, from),
  /** Stands on a cell, and opens the wall between it and a neighbour. */
  carve: (line: string, cell: Cell, neighbour: Cell): Step => make('carve', line, cell, neighbour),
  /** As `begin`, and the cell joins the list. */
  push: (line: string, cell: Cell): Step => make('push', line, cell),
  /** As `carve`, and the cell joins the list. */
  advance: (line: string, cell: Cell, neighbour: Cell): Step => make('advance', line, cell, neighbour),
  /** The newest cell leaves the list, and the one before it is current again. */
  backtrack: (line: string, cell: Cell): Step => make('backtrack', line, cell),
  /** Empties the list, and carves from a cell to its neighbour if it is given one. */
  close: (line: string, cell: Cell, neighbour: Cell, listLength: number): Step =>
    make('close', line, cell, neighbour, listLength),
  /** Looks along a row at `count` cells, from `first`. */
  scan: (line: string, first: Cell, count: number): Step => make('scan', line, first, NO_CELL, count),
  /** Forgets all distances. The cell gets distance 0 and joins the list. */
  source: (line: string, cell: Cell): Step => make('source', line, cell),
  /** The oldest cell leaves the list and becomes current. */
  visit: (line: string, cell: Cell, distance: number): Step => make('visit', line, cell, NO_CELL, distance),
  /** A cell gets its distance and joins the list. */
  discover: (line: string, cell: Cell, from: Cell, distance: number): Step =>
    make('discover', line, cell, from, distance),
  /** The path grows to a cell, which was one of `choices` equally good ones. */
  trace: (line: string, cell: Cell, from = NO_CELL, choices = 1): Step =>
    make('trace', line, cell, from, choices),
  /** Names a cell A, out of `choices` equally far ones. */
  markA: (line: string, cell: Cell, choices: number): Step => make('markA', line, cell, NO_CELL, choices),
  /** Names a cell B, out of `choices` equally far ones. */
  markB: (line: string, cell: Cell, choices: number): Step => make('markB', line, cell, NO_CELL, choices),
  /** Changes nothing, but is worth a sentence. */
  note: (line: string, cell: Cell): Step => make('note', line, cell),
  /** The work is done, and no cell is current. */
  finish: (line: string, value = 0): Step => make('finish', line, NO_CELL, NO_CELL, value),
};

/** Runs an algorithm to its end unwatched, for its result. */
export function drain<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
  }
}
