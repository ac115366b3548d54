import type { PaperDiagram } from '../../drawing/paper/diagrams';
import type { Cell } from '../../graph/graph';
import type { Shape } from '../../maze/grid';
import type { MazeOrGraph } from '../../maze/maze-or-graph';
import type { Setup } from '../../run/setup';

/** A maze or a graph on the page, with its answers. */
export interface Diagram extends PaperDiagram {
  caption?: string;
  /** Letters that only the key has. */
  keyMarks?: Record<Cell, string>;
}

/** The key has the numbers, the routes and every wall. The pupil's sheet has none of the answers. */
export function asPrinted(diagram: Diagram, isKey: boolean): PaperDiagram {
  return isKey
    ? { ...diagram, marks: { ...diagram.marks, ...diagram.keyMarks }, hidesWalls: false }
    : { ...diagram, numbers: diagram.numbers && [], routes: [] };
}

export function names(maze: MazeOrGraph, cells: readonly Cell[]): string[] {
  return cells.map((cell) => maze.nameOf(cell));
}

export interface SheetTable {
  heads: string[];
  rows: string[][];
  /** A long table is set in two halves side by side, and its first row is filled in as an example. */
  isLong?: boolean;
  /** How many rows and columns are filled in for the pupil. Such a table has equal columns and no row numbers. */
  given?: { rows: number; columns: number };
}

/** One maze's questions, with their answers. */
export interface SheetContent {
  diagrams: Diagram[];
  /** Random choices that the pupil uses up in order. */
  choices?: number[];
  tables?: SheetTable[];
  questions: [prompt: string, answer: string][];
  /** Whether it meets its kind's `criteria`. */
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
  criteria: string;
  /** As SVG, at its size on paper. */
  draw(diagram: PaperDiagram): string;
  contentOf(setup: Setup): SheetContent;
}
