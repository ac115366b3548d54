import type { Cell, Graph } from '../graph/graph';
import type { Job } from '../graph/job';
import { farthestCells } from '../graph/measures';
import { bfsTree, pathToRoot } from './bfs-tree';

/** In a smaller maze, a flood from every dead end is quick. */
const MAX_CELLS_IN_ONE_SLICE = 400;

/** The paths in the proof that a deepest cell, A, is an end of a longest path. */
export interface ArmSwap {
  /** Each arm runs from its own cell to M, the highest cell of the longest path from C to D. */
  a: Cell[];
  c: Cell[];
  d: Cell[];
}

/** For a tree. It takes a longest path that does not end at A, if there is one. */
export function* findArms(maze: Graph, root: Cell): Job<ArmSwap> {
  const fromRoot = bfsTree(maze, root);
  const [a] = farthestCells(fromRoot.depth);
  const [c, d] = yield* longestPathAvoiding(maze, a);

  const aboveC = new Set(pathToRoot(fromRoot, c));
  const m = pathToRoot(fromRoot, d).find((cell) => aboveC.has(cell)) ?? root;
  const fromM = bfsTree(maze, m);
  const [armA, one, other] = [a, c, d].map((cell) => pathToRoot(fromM, cell));
  // A's route to D must pass through M, so the two may not leave M by the same passage.
  const sharesBranch = armA.length > 1 && armA.at(-2) === other.at(-2);
  return sharesBranch ? { a: armA, c: other, d: one } : { a: armA, c: one, d: other };
}

function* longestPathAvoiding(maze: Graph, avoided: Cell): Job<[Cell, Cell]> {
  let best = { ends: [avoided, avoided] as [Cell, Cell], score: -1 };
  for (let one = 0; one < maze.size; one++) {
    if (maze.neighbours(one).length !== 1) continue;
    if (maze.size > MAX_CELLS_IN_ONE_SLICE) yield one / maze.size;
    const { depth } = bfsTree(maze, one);
    for (const other of farthestCells(depth)) {
      const avoids = one !== avoided && other !== avoided;
      const score = 2 * depth[other] + (avoids ? 1 : 0);
      if (score > best.score) best = { ends: [one, other], score };
    }
  }
  return best.ends;
}
