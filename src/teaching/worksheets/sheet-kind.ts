import type { Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Shape } from '../../maze/tiling';
import type { Setup } from '../../run/setup';

/** A maze on the page. The key adds its numbers and its routes. */
export interface Diagram {
  caption?: string;
  maze: Maze;
  /** Letters that are printed in cells. */
  marks: Record<Cell, string>;
  /** Letters that only the key has. */
  keyMarks?: Record<Cell, string>;
  /** What to write in each cell. All but its last number are crossed out. A plain puzzle has none. */
  numbers?: number[][];
  /** Every best route. Those after the first are dashed. */
  routes: Cell[][];
  /** The pupil makes the walls, so only the key shows them. */
  hidesWalls?: boolean;
}

export interface SheetTable {
  heads: string[];
  rows: string[][];
  /** A long table is set in two halves side by side, and its first row is filled in as an example. */
  isLong?: boolean;
  /** Its columns are equally wide, and its rows are not numbered. So many rows and columns are filled in. */
  given?: { rows: number; columns: number };
}

/** One maze's questions, with their answers. */
export interface SheetContent {
  diagrams: Diagram[];
  /** Random choices that the pupil uses up in order. */
  choices?: number[];
  tables?: SheetTable[];
  questions: [prompt: string, answer: string][];
  /** Whether it meets its task's `measure`. */
  isSuitable: boolean;
}

export interface SheetKind {
  id: string;
  /** For a task that comes in several shapes. */
  shape?: Shape;
  name: string;
  /** The first symbol of its codes. */
  letter: string;
  /** The maze that a code opens. Codes are on paper, so this may never change. */
  setupOf(seed: number): Setup;
  instructions: string[];
  tieRule: string;
  /** What every variant has in common. */
  measure: string;
  cellMillimetres: number;
  contentOf(setup: Setup): SheetContent;
}
