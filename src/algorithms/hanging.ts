import { DIRECTIONS, NO_CELL, type Cell } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { drain, UNREACHED, type Steps } from '../maze/step';
import { farthestCells } from './diameter';
import { bfs } from './solvers/bfs';

/** More beads than this are too small to tell apart. */
export const MOST_BEADS = 400;

/** A maze held up by one cell. Cells that no route reaches have depth UNREACHED. */
export interface Hanging {
  depth: Int32Array;
  /** The cell that each hangs from. */
  parent: Int32Array;
  /** From the top down. */
  reached: Cell[];
}

export function hang(maze: Maze, root: Cell): Hanging {
  return drain(hanging(maze, root));
}

/** As `hang`, giving the steps of its flood on the way. */
export function* hanging(maze: Maze, root: Cell): Steps<Hanging> {
  const depth = new Int32Array(maze.grid.size).fill(UNREACHED);
  const parent = new Int32Array(maze.grid.size).fill(NO_CELL);
  const reached = [root];
  const search = {
    start: root,
    goals: [],
    order: DIRECTIONS,
    stopAtGoal: false,
  };
  for (const step of bfs(maze, search, depth)) {
    yield step;
    if (step.kind !== 'discover') continue;
    parent[step.cell] = step.other;
    reached.push(step.cell);
  }
  return { depth, parent, reached };
}

/** From a cell up to the root, both included. */
function climb({ parent }: Hanging, cell: Cell): Cell[] {
  const cells = [];
  for (; cell !== NO_CELL; cell = parent[cell]) cells.push(cell);
  return cells;
}

/** The cast of the proof that a deepest cell, A, is an end of a longest path. */
export interface ArmSwap {
  /** Each arm runs from its own cell to M, the highest cell of the longest path from C to D. */
  a: Cell[];
  c: Cell[];
  d: Cell[];
}

/** For a small tree. It takes a longest path that does not end at A, if there is one. */
export function armSwap(maze: Maze, root: Cell): ArmSwap {
  const fromRoot = hang(maze, root);
  const [a] = farthestCells(fromRoot.depth);
  const [c, d] = longestPathAvoiding(maze, a);

  const aboveC = climb(fromRoot, c);
  const m = climb(fromRoot, d).find((cell) => aboveC.includes(cell)) ?? root;
  const fromM = hang(maze, m);
  const [armA, one, other] = [a, c, d].map((cell) => climb(fromM, cell));
  // A's route to D must pass through M, so the two may not leave M by the same string.
  const sharesBranch = armA.length > 1 && armA.at(-2) === other.at(-2);
  return sharesBranch
    ? { a: armA, c: other, d: one }
    : { a: armA, c: one, d: other };
}

function longestPathAvoiding(maze: Maze, avoided: Cell): [Cell, Cell] {
  let best = { ends: [avoided, avoided] as [Cell, Cell], score: -1 };
  for (let one = 0; one < maze.grid.size; one++) {
    if (!maze.isDeadEnd(one)) continue;
    const { depth } = hang(maze, one);
    for (const other of farthestCells(depth)) {
      const avoids = one !== avoided && other !== avoided;
      const score = 2 * depth[other] + (avoids ? 1 : 0);
      if (score > best.score) best = { ends: [one, other], score };
    }
  }
  return best.ends;
}
