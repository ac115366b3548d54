import type { Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';

/** What is wrong with a program's answer. */
export interface Fault {
  /** A smaller maze counts as the same failure only if it has the same kind. */
  kind: string;
  /** Markdown. */
  message: string;
  line?: number | null;
  /** The cell to look at, and a route that would have been right. */
  cell?: Cell;
  best?: Cell[];
  /** What a generator had carved up to the fault. */
  carved?: Maze;
}
