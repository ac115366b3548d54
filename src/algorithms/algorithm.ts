import type { CellList } from '../maze/cell-list';
import type { Cell, Direction } from '../maze/grid';
import type { Maze, MazeDraft } from '../maze/maze';
import type { Measures } from '../maze/measures';
import type { Random } from '../maze/random';
import type { Step, Steps } from '../maze/step';

/** What has been counted so far. */
export interface Counts {
  /** Times that this phase stood on a cell or scanned one. */
  examined: number;
  /** Of those, the cells that it scanned. */
  scanned: number;
  /** The greatest length of the list in this phase. */
  peak: number;
  /** Cells that are part of the maze; in a search, cells with a distance. */
  reached: number;
  /** The greatest distance given out. */
  farthest: number;
}

/** The board, as far as a sentence may look at it. */
export interface BoardFacts {
  readonly maze: Maze;
  readonly distance: Int32Array;
  readonly list: CellList;
  readonly path: CellList;
  readonly counts: Counts;
}

/** What is known about the whole maze, once the run has got that far. */
export interface Findings {
  maze?: Maze;
  measures?: Measures;
  /** Null where the maze is too large to check. */
  exactDiameter?: number | null;
}

/** A step between its neighbours in the same phase. */
export interface StepInContext {
  step: Step;
  previous?: Step;
  next?: Step;
}

/** All that a sentence can draw on. The board is as the step left it. */
export interface Scene extends StepInContext {
  board: BoardFacts;
  findings: Findings;
  /** The names of the step's two cells. */
  cell: string;
  other: string;
  name(cell: Cell): string;
  /** "north", "east", "south" or "west". */
  heading(from: Cell, to: Cell): string;
  /** What distances are measured from: "the start", "the root" or "A". */
  origin: string;
  goals: readonly Cell[];
}

/** A line of pseudocode, then the labels of the steps that light it. */
export type PseudocodeLine = readonly [text: string, ...labels: string[]];

/** How the list of waiting cells is shown. */
export interface ListStyle {
  name: string;
  /** Its ends, oldest first. */
  ends: string;
  /** What a cell on it is called in the legend. */
  member: string;
  /** Each cell on it adjoins the next, so it can be drawn as one thread. */
  isPath?: boolean;
}

/** All that the views need in order to teach an algorithm. */
export interface Explanation {
  /** Its name in links. It is also its file's name, by which the source is found. */
  id: string;
  name: string;
  about: string;
  pseudocode: readonly PseudocodeLine[];
  /** One for each label. */
  sentences: Record<string, (scene: Scene) => string>;
  /** The kinds of step that are worth jumping to, by name. */
  moments?: Record<string, (context: StepInContext) => boolean>;
  /** The cells that tied with the one that the step chose. */
  ties?: (scene: Scene) => Cell[];
  list?: ListStyle;
}

export interface MazeGenerator extends Explanation {
  carve(maze: MazeDraft, random: Random): Steps;
}

/** What a solver is asked. */
export interface Search {
  start: Cell;
  goals: readonly Cell[];
  /** The order in which a cell's neighbours are tried. */
  order: readonly Direction[];
  stopAtGoal: boolean;
}

export interface Found {
  /** The first goal reached, or NO_CELL. */
  goal: Cell;
  distance: Int32Array;
}

/** Turns a finished search into a route, from the start to the goal. */
export interface WayBack extends Explanation {
  walk(maze: Maze, found: Found, order: readonly Direction[]): Steps<Cell[]>;
}

export interface Solver extends Explanation {
  shortName: string;
  /** The title of its phase on the timeline. */
  verb: string;
  search(maze: Maze, search: Search): Steps<Found>;
  wayBack: WayBack;
}
