import { least } from 'd3-array';
import { CellMap } from '../graph/collections/cell-map';
import type { Numbers } from '../graph/collections/numbers';
import { NO_CELL, UNREACHED, type Cell, type Graph } from '../graph/graph';
import { finish, type Job } from '../graph/job';
import type { Maze } from '../maze/maze';
import { farthestCells } from '../maze/measures';
import { everywhereFrom } from './algorithm';
import { bfs } from './solvers/bfs';
import { Action, watchSteps } from './step';

/** More beads than this are too small to tell apart. */
export const MOST_BEADS = 400;

/** A maze held up by one cell. Cells that no route reaches have depth UNREACHED. */
export interface Hanging {
  depth: Numbers;
  /** The cell that each hangs from. */
  parent: CellMap;
  /** From the top down. */
  reached: Cell[];
}

export function hang(graph: Graph, root: Cell): Hanging {
  return finish(hanging(graph, root));
}

export function* hanging(graph: Graph, root: Cell): Job<Hanging> {
  const parent = new CellMap(graph.size);
  const reached: Cell[] = [];
  const record = watchSteps((step) => {
    if (!step.does(Action.label)) return;
    parent.set(step.cell, step.other);
    reached.push(step.cell);
  });
  const { distance } = yield* record(bfs(graph, everywhereFrom(root)));
  return { depth: distance.values, parent, reached };
}

/** The first of the least deep, or NO_CELL if none is reached. */
export function nearestOf({ depth }: Hanging, cells: readonly Cell[]): Cell {
  return (
    least(
      cells.filter((cell) => depth[cell] !== UNREACHED),
      (cell) => depth[cell],
    ) ?? NO_CELL
  );
}

/** From a cell up to the root, both included. */
export function climb({ parent }: Hanging, cell: Cell): Cell[] {
  const cells = [];
  for (; cell !== NO_CELL; cell = parent.get(cell)) cells.push(cell);
  return cells;
}

/** The cast of the proof that a deepest cell, A, is an end of a longest path. */
export interface ArmSwap {
  /** Each arm runs from its own cell to M, the highest cell of the longest path from C to D. */
  a: Cell[];
  c: Cell[];
  d: Cell[];
}

/** For a tree. It takes a longest path that does not end at A, if there is one. */
export function* findingArms(maze: Maze, root: Cell): Job<ArmSwap> {
  const fromRoot = hang(maze, root);
  const [a] = farthestCells(fromRoot.depth);
  const [c, d] = yield* longestPathAvoiding(maze, a);

  const aboveC = new Set(climb(fromRoot, c));
  const m = climb(fromRoot, d).find((cell) => aboveC.has(cell)) ?? root;
  const fromM = hang(maze, m);
  const [armA, one, other] = [a, c, d].map((cell) => climb(fromM, cell));
  // A's route to D must pass through M, so the two may not leave M by the same string.
  const sharesBranch = armA.length > 1 && armA.at(-2) === other.at(-2);
  return sharesBranch
    ? { a: armA, c: other, d: one }
    : { a: armA, c: one, d: other };
}

function* longestPathAvoiding(maze: Maze, avoided: Cell): Job<[Cell, Cell]> {
  let best = { ends: [avoided, avoided] as [Cell, Cell], score: -1 };
  for (let one = 0; one < maze.grid.size; one++) {
    if (!maze.isDeadEnd(one)) continue;
    if (maze.grid.size > MOST_BEADS) yield one / maze.grid.size;
    const { depth } = hang(maze, one);
    for (const other of farthestCells(depth)) {
      const avoids = one !== avoided && other !== avoided;
      const score = 2 * depth[other] + (avoids ? 1 : 0);
      if (score > best.score) best = { ends: [one, other], score };
    }
  }
  return best.ends;
}
