import { CellMap } from '../graph/collections/cell-map';
import { NO_CELL, type Cell } from '../graph/graph';
import { finish, PIECE, type Job } from '../graph/job';
import type { Maze } from '../maze/maze';
import { farthestCells } from '../maze/measures';
import { everywhereFrom } from './algorithm';
import { bfs } from './solvers/bfs';

/** More beads than this are too small to tell apart. */
export const MOST_BEADS = 400;

/** A maze held up by one cell. Cells that no route reaches have depth UNREACHED. */
export interface Hanging {
  depth: Int32Array;
  /** The cell that each hangs from. */
  parent: CellMap;
  /** From the top down. */
  reached: Cell[];
}

export function hang(maze: Maze, root: Cell): Hanging {
  return finish(hanging(maze, root));
}

export function* hanging(maze: Maze, root: Cell): Job<Hanging> {
  const parent = new CellMap(maze.grid);
  const reached = [root];
  const flood = bfs(maze, everywhereFrom(maze.grid, root));
  for (;;) {
    const { done, value } = flood.next();
    if (done) return { depth: value.distance.values, parent, reached };
    if (value.kind !== 'discover') continue;
    parent.set(value.cell, value.other);
    if (reached.push(value.cell) % PIECE === 0) yield;
  }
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
