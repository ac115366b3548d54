// The library's public names. Later releases keep all that is promised here.

/**
 * Makes the maze that a link with the same settings shows. It throws for a bad option.
 *
 * @example
 * const maze = generate({ gen: 'sidewinder', rows: 8, cols: 11, seed: 7 });
 */
export function generate(options?: GenerateOptions): Maze;

/**
 * Reads a maze or a graph in any form that the page opens, from a text or a file's bytes. It throws for a mistake, with
 * its line. For a text with two readings it throws too, and names the options that choose each.
 *
 * @example
 * const graph = read('A B 7\nB C 2\nA C 10');
 */
export function read(input: string | Uint8Array, options?: ReadOptions): Maze;

/**
 * Runs the algorithms, and keeps every step. It takes options, a link to Explore or its query, or a saved run.
 *
 * @example
 * const run = record({ maze, solver: 'bfs', start: 'a1', goal: 'k8' });
 * const whole = record('gen=prim&rows=6&cols=8');
 */
export function record(options: RecordOptions | string | SavedRun): Run;

/**
 * Begins a step for an algorithm of your own to yield. `name` is the kind of step, and picks its sentence. `other` is
 * the neighbour that `cell` was reached from, or is linked to.
 *
 * @example
 * yield step('discover', next, current).label(2).addToList();
 */
export function step(name: string, cell?: number, other?: number): Step;

/**
 * Where a search begins and ends, and how it may move.
 *
 * @example
 * const ends: Ends = { start: 'a1', goal: ['k8', 'centre'] };
 */
export interface Ends {
  /** A cell's name, a vertex's name, or a place such as `top-left` or `centre`. */
  start?: string;
  /** Of several, the search stops at the first that it reaches. */
  goal?: string | readonly string[];
  /** For squares. A `clear` diagonal costs √2, and a `king` one costs 1. */
  diagonals?: 'none' | 'clear' | 'king';
}

/**
 * How to make a maze, in a link's names. Each option has the link's default.
 *
 * @example
 * const options: GenerateOptions = { gen: 'wilson', shape: 'hex', rows: 6, cols: 9, braid: 30 };
 */
export interface GenerateOptions extends Ends {
  /** A generator's name in links, such as `prim`, or one of your own. */
  gen?: string | OwnGenerator;
  shape?: 'square' | 'hex' | 'triangle' | 'polar';
  /** A text with X for a cell to leave out and a dot for one that stays, or a PNG's bytes. It gives the size. */
  mask?: string | Uint8Array;
  rows?: number;
  cols?: number;
  seed?: number;
  /** The percentage of dead ends that are opened into loops. */
  braid?: number;
  /** Gives one passage in three a cost from 2 to 9. */
  costs?: boolean;
}

/**
 * What a text means, where it does not say. These are the flags of `mazewalk solve`.
 *
 * @example
 * const options: ReadOptions = { as: 'matrix', noEdge: 999, directed: true };
 */
export interface ReadOptions extends Ends {
  /** The form of the text, such as `maze`, `costs`, `edges` or `matrix`. */
  as?: string;
  directed?: boolean;
  undirected?: boolean;
  /** The value that stands where a matrix has no edge. */
  noEdge?: string | number;
  firstLine?: 'heading' | 'edge' | 'row';
  /** The heading of the column that holds the weights. */
  costColumn?: string;
  decimalMark?: 'point' | 'comma';
  /** What a pair with no weight is, where others have one. */
  missingCost?: '1' | 'skip' | 'ends';
  /** A graph's estimates for A*, as a text with a line such as `Arad 366` for each vertex. */
  estimates?: string;
  /** The symbols of a maze of tiles. */
  wall?: string | readonly string[];
  startMark?: string;
  goalMark?: string | readonly string[];
  /** What each symbol's tiles cost to enter. */
  cost?: Readonly<Record<string, number>>;
  blankLine?: 'floor' | 'skip';
  cellWidth?: number;
  places?: 'row-column' | 'x-y';
  /** Accepts a maze that may be damaged or cut short. */
  asIs?: boolean;
}

/**
 * What to run and how to draw it, in a link's names. With a `maze`, the run is a search of it. Without one, the run
 * makes its maze first, as a link's does.
 *
 * @example
 * const options: RecordOptions = { maze, solver: 'astar', estimate: 'straight', ramp: 'grey' };
 */
export interface RecordOptions extends GenerateOptions {
  maze?: Maze;
  /** A search's name in links, such as `dfs`, or one of your own. On a `maze` with costs the default is `dijkstra`. */
  solver?: string | OwnSearch;
  /** For the steps of your own algorithms. */
  sentences?: Sentences;
  /** The order in which neighbours are tried, such as `nesw`. */
  order?: string;
  estimate?: 'moves' | 'manhattan' | 'straight' | 'zero';
  /** What A* multiplies its estimates by. */
  weight?: number;
  /** With `all`, BFS, DFS and Dijkstra go on past the goal. */
  flood?: 'goal' | 'all';
  /** Where the first of the two floods begins. */
  root?: string;
  /** The phases to keep. Steps have the same numbers whichever are kept. */
  phases?: readonly Phase['id'][];
  /** With `numbers`, cells are named (row, column) from 0. */
  axes?: 'letters' | 'numbers';
  view?: 'picture' | 'rooms' | 'graph';
  /** The colours of distances, such as `blue`, `viridis` or `grey`. */
  ramp?: string;
  hue?: number;
  numbers?: boolean;
  arrows?: boolean;
  walls?: boolean;
  turn?: boolean;
  /** For the element: the step that it opens at, and its steps a second. */
  step?: number | 'end';
  speed?: number;
}

/**
 * A maze or a graph, with its start and its goals. Its cells go by their names.
 *
 * @example
 * for (const next of maze.neighbours(maze.start)) console.log(next, maze.cost(maze.start, next));
 */
export interface Maze {
  /** All that are not walls, in reading order. For a graph, its vertices. */
  readonly cells: readonly string[];
  readonly start: string;
  readonly goals: readonly string[];
  readonly isDirected: boolean;
  /** Sentences on anything that `read` left out. */
  readonly warnings: readonly string[];
  /** Where one move leads. */
  neighbours(cell: string): string[];
  /** What that move costs. It throws if there is no such move. */
  cost(from: string, to: string): number;
  /** The text of a file that `read` can open. The default, `json`, loses nothing. */
  write(format?: 'json' | 'ascii' | 'unicode' | 'tiles' | 'dot' | 'svg'): string;
}

/**
 * A recorded run.
 *
 * @example
 * for (let n = 0; n <= run.length; n++) console.log(run.at(n).sentence);
 */
export interface Run {
  /** The number of its last step. Step 0 is before the first. */
  readonly length: number;
  /** From the start to a goal. It is null where the search found none, and for a spanning tree. */
  readonly route: readonly string[] | null;
  /** Of the route or of the spanning tree, or else null. */
  readonly cost: number | null;
  readonly phases: readonly Phase[];
  /** What follows the page's address in a link to this run. It is null with an algorithm of your own. */
  readonly link: string | null;
  /** The run after so many steps. It throws for a step that the run lacks. */
  at(step: number): Moment;
  /** Lets `JSON.stringify` save the run. */
  toJSON(): SavedRun;
}

/**
 * A part of a run, with its first and its last step.
 *
 * @example
 * const search = run.phases.find(({ id }) => id === 'solve');
 */
export interface Phase {
  readonly id: 'carve' | 'braid' | 'costs' | 'solve' | 'walk-back' | 'find-a' | 'find-b' | 'longest';
  readonly title: string;
  readonly from: number;
  readonly to: number;
}

/**
 * A run at one step.
 *
 * @example
 * const { sentence, state } = run.at(12);
 * const picture = run.at(12).svg({ sentence: true, list: true });
 */
export interface Moment {
  readonly step: number;
  readonly phase: Phase['id'];
  /** The kind of step that led here, such as `discover`. It is null at step 0. */
  readonly name: string | null;
  /** What that step did. A later release may word it better. */
  readonly sentence: string;
  readonly state: State;
  /** A whole SVG file. The options put the sentence, the queue or stack, and the legend under the picture. */
  svg(options?: { sentence?: boolean; list?: boolean; legend?: boolean }): string;
}

/**
 * All that a run has done up to a step, as plain data.
 *
 * @example
 * const { list, distances } = run.at(12).state;
 * console.log(list.map((cell) => distances[cell]));
 */
export interface State {
  current: string | null;
  /** The queue from its front, or the stack from its bottom. */
  list: string[];
  /** For each cell that has a label. */
  distances: Record<string, number>;
  /** The cell that gave each one its label. */
  parents: Record<string, string>;
  /** As much of the route as has been walked back, from the goal. */
  path: string[];
  /** The passages that are open, or a graph's edges. */
  passages: [string, string][];
  /** Those of them that a spanning tree has accepted. */
  tree: [string, string][];
}

/**
 * A run as JSON, for `record` and `<maze-walk>` to take again. Its other keys are not for programs to read.
 *
 * @example
 * const again = record(JSON.parse(JSON.stringify(run)));
 */
export interface SavedRun {
  readonly format: 'mazewalk-run';
  readonly version: number;
}

/**
 * A search of your own. It may return its route, the goal that it reached, or null for no route. If it returns nothing,
 * the route follows its labels back from the nearest goal that has one.
 *
 * @example
 * const peek: OwnSearch = function* (graph, { start }) {
 *   yield step('begin', start).label(0);
 *   for (const next of graph.neighbours(start)) yield step('see', next, start).label(1);
 * };
 */
export type OwnSearch = (graph: Graph, search: Search) => Generator<Step, unknown, undefined>;

/**
 * A maze generator of your own. `random` is like `Math.random`, but follows the seed.
 *
 * @example
 * const northOrWest: OwnGenerator = function* (grid, random) {
 *   for (let cell = 1; cell < grid.size; cell++) {
 *     const earlier = grid.neighbours(cell).filter((each) => each < cell);
 *     yield step('open', cell, earlier[Math.floor(random() * earlier.length)]).link();
 *   }
 * };
 */
export type OwnGenerator = (grid: Grid, random: () => number) => Generator<Step, unknown, undefined>;

/**
 * What a search of your own runs on. Its cells are the numbers from 0 up to `size`, in reading order.
 *
 * @example
 * for (const next of graph.neighbours(cell)) console.log(graph.nameOf(next), graph.cost(cell, next));
 */
export interface Graph {
  readonly size: number;
  readonly isDirected: boolean;
  /** Where one move leads. */
  neighbours(cell: number): number[];
  /** Where one move comes from. */
  predecessors(cell: number): number[];
  cost(from: number, to: number): number;
  nameOf(cell: number): string;
}

/**
 * What a search of your own is asked.
 *
 * @example
 * if (search.isGoal(current)) return current;
 */
export interface Search {
  readonly start: number;
  readonly goals: readonly number[];
  isGoal(cell: number): boolean;
  /** A*'s guess at the cost to the nearest goal. */
  estimate(cell: number): number;
}

/**
 * What a generator of your own carves. Its cells are the numbers from 0 up to `size`, and every wall is up at first.
 *
 * @example
 * const sameRow = grid.neighbours(cell).filter((each) => grid.row(each) === grid.row(cell));
 */
export interface Grid {
  readonly size: number;
  /** The cells that touch this one, whether a wall is between them or not. */
  neighbours(cell: number): number[];
  row(cell: number): number;
  col(cell: number): number;
  nameOf(cell: number): string;
}

/**
 * One thing that an algorithm did. Its verbs say what happens to its cell, and can be chained. It has at most one
 * number, which `label`, `popList` or `note` gives.
 *
 * @example
 * yield step('take', current).takeFromList().makeCurrent();
 */
export interface Step {
  /** The cell becomes the current one. */
  makeCurrent(): this;
  /** For a search: gives the cell a number, and the other cell as its parent. With no other cell, all labels begin again. */
  label(distance: number): this;
  /** The cell joins the back of the queue or stack. Given a place from the front, it goes or moves there. */
  addToList(place?: number): this;
  /** The cell leaves the list, and counts as examined. */
  takeFromList(place?: number): this;
  /** The newest cell leaves the list, or so many do. The newest that is left becomes current. */
  popList(count?: number): this;
  /** For a generator: opens the wall between the two cells. With no cell, it opens every inner wall. */
  link(): this;
  /** For a generator: builds the wall between the two cells. */
  unlink(): this;
  /**
   * `wall` lights the wall between the two cells. For a generator, `carved` makes the cell part of the maze, and `merged`
   * joins the two cells' sets. For a search, `filled` greys the cell, and `goal` with a label begins a second search.
   */
  mark(mark: 'wall' | 'carved' | 'merged' | 'filled' | 'goal'): this;
  /** A number for the step's sentence. */
  note(value: number): this;
}

/**
 * For each name of a step, its sentence. A function is given the names of the step's two cells, and its number.
 *
 * @example
 * const sentences: Sentences = { begin: 'We begin.', see: ({ cell, value }) => `${cell} is ${value} away.` };
 */
export type Sentences = Readonly<
  Record<string, string | ((step: { cell: string; other: string; value: number }) => string)>
>;
