import type { Explanation, MazeGenerator, Solver } from './algorithm';
import { aldousBroder } from './generators/aldous-broder';
import { backtracker } from './generators/backtracker';
import { binaryTree } from './generators/binary-tree';
import { huntAndKill } from './generators/hunt-and-kill';
import { sidewinder } from './generators/sidewinder';
import { breadthFirst } from './solvers/bfs';

export const GENERATORS: readonly MazeGenerator[] = [
  binaryTree,
  sidewinder,
  aldousBroder,
  huntAndKill,
  backtracker,
];

export const SOLVERS: readonly Solver[] = [breadthFirst];

export function byId<Entry extends Explanation>(
  entries: readonly Entry[],
  id: string,
): Entry {
  const found = entries.find((entry) => entry.id === id);
  if (!found) throw new Error(`There is no algorithm called "${id}".`);
  return found;
}
