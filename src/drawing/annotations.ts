// Marks that show a learner's variables, where a built-in algorithm has a board.
import { NO_CELL, type Cell } from '../graph/graph';

export interface Annotations {
  /** From 0 to 1 along the ramp. */
  shades: Map<Cell, number>;
  labels: Map<Cell, string>;
  /** A grid's own tiles, such as heights, where there is no label. */
  tiles?: ReadonlyMap<Cell, string>;
  rings: Set<Cell>;
  circles: Set<Cell>;
  /** From a cell towards another. */
  arrows: [Cell, Cell][];
  lines: Cell[][];
  /** The cells of a recursion's open calls. */
  thread: Cell[];
  /** The variables that hold each cell. */
  names: Map<Cell, string[]>;
  current: Cell;
}

export function noAnnotations(): Annotations {
  return {
    shades: new Map(),
    labels: new Map(),
    rings: new Set(),
    circles: new Set(),
    arrows: [],
    lines: [],
    thread: [],
    names: new Map(),
    current: NO_CELL,
  };
}
