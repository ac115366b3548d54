import type { Explanation, MazeGenerator, Solver } from './algorithm';
import { aldousBroder } from './generators/aldous-broder';
import { backtracker } from './generators/backtracker';
import { binaryTree } from './generators/binary-tree';
import { division } from './generators/division';
import { eller } from './generators/eller';
import { growingTrees } from './generators/growing-tree';
import { huntAndKill } from './generators/hunt-and-kill';
import { kruskal } from './generators/kruskal';
import { prim } from './generators/prim';
import { sidewinder } from './generators/sidewinder';
import { wilson } from './generators/wilson';
import { aStar } from './solvers/astar';
import { breadthFirst } from './solvers/bfs';
import { lateMarking } from './solvers/bfs-late';
import { bidirectional } from './solvers/bidirectional';
import { deadEndFill } from './solvers/dead-end-fill';
import { depthFirst } from './solvers/dfs';
import { dijkstra } from './solvers/dijkstra';
import { greedy } from './solvers/greedy';
import { wallFollower } from './solvers/wall-follower';

export const GENERATORS: readonly MazeGenerator[] = [
  binaryTree,
  sidewinder,
  aldousBroder,
  huntAndKill,
  backtracker,
  wilson,
  kruskal,
  prim,
  eller,
  ...growingTrees,
  division,
];

export const SOLVERS: readonly Solver[] = [
  breadthFirst,
  depthFirst,
  dijkstra,
  aStar,
  greedy,
  bidirectional,
  wallFollower,
  deadEndFill,
  ...lateMarking,
];

export function byId<Entry extends Explanation>(
  entries: readonly Entry[],
  id: string,
): Entry {
  const found = entries.find((entry) => entry.id === id);
  if (!found) throw new Error(`There is no algorithm called "${id}".`);
  return found;
}
