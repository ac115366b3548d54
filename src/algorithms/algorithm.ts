import type { CellHeap } from '../maze/cell-heap';
import type { CellList } from '../maze/cell-list';
import type { DisjointSets } from '../maze/disjoint-sets';
import type { Cell, Direction, Grid } from '../maze/grid';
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
  /** The cells that are on the list now, and all that have joined it in this phase. */
  waiting: number;
  added: number;
  /** The most that the algorithm has held at once in this phase. */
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
  readonly sets: DisjointSets | null;
  isFromGoal(cell: Cell): boolean;
}

/** What is known about the whole maze, once the run has got that far. */
export interface Findings {
  maze?: Maze;
  measures?: Measures;
  /** The solver's route, or null where it found none. */
  route?: Cell[] | null;
  /** A cheapest route, or null where there is none. Found only where the solver could do worse. */
  best?: Cell[] | null;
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
  /** What to call the count of additions to it, where that is worth showing. */
  additions?: string;
}

/** How a search that ranks its cells shows one. */
export interface Rating {
  /** The lowest is taken first. */
  rank: number;
  label: number;
  /** How the label is made up. */
  detail?: string;
}

/** All that the views need in order to teach an algorithm. */
export interface Explanation {
  /** Its name in links. */
  id: string;
  /** The files that the code panel shows, where that is not just the one named as its id. */
  files?: readonly string[];
  name: string;
  /** Variants of one algorithm share a file, and stand together in a menu under these short names. */
  variant?: string;
  about: string;
  pseudocode: readonly PseudocodeLine[];
  /** One for each label. */
  sentences: Record<string, (scene: Scene) => string>;
  /** The kinds of step that are worth jumping to, by name. */
  moments?: Record<string, (context: StepInContext) => boolean>;
  /** The cells that tied with the one that the step chose. */
  ties?: (scene: Scene) => Cell[];
  list?: ListStyle;
  /** For one that keeps sets and no list: what it holds in memory. */
  holds?: string;
  /** What the numbers that it gives to cells are. The default is "distance". */
  numbers?: string;
  rating?: {
    /** What a label is, for the legend. */
    name: string;
    of(grid: Grid, cell: Cell, cost: number, goals: readonly Cell[]): Rating;
  };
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
  /** An empty heap with another tie rule, for a search that uses one. */
  heap?: CellHeap;
}

export interface Found {
  /** The first goal reached, or NO_CELL. */
  goal: Cell;
}

export interface Flood extends Found {
  distance: Int32Array;
}

export interface Trail extends Found {
  /** For each cell on the route, the one before it. The start has NO_CELL. */
  cameFrom: Int32Array;
}

/** Turns a finished search into a route, from the start to the goal. */
export interface WayBack<Result extends Found> extends Explanation {
  walk(maze: Maze, found: Result, order: readonly Direction[]): Steps<Cell[]>;
}

export interface Solver<Result extends Found = Found> extends Explanation {
  shortName: string;
  /** The title of its phase on the timeline. */
  verb: string;
  /** What is sure to be least about its route, if anything. */
  least?: 'moves' | 'cost';
  /** Whether it can be told to go on past the goal. */
  canGoOn?: boolean;
  search(maze: Maze, search: Search): Steps<Result>;
  wayBack: WayBack<Result>;
}
