import type { Cell } from '../graph/graph';
import type { Chooser } from '../maze/chooser';
import type { Maze } from '../maze/maze';
import { farthestCells } from '../maze/measures';
import { everywhereFrom } from './algorithm';
import { bfs } from './solvers/bfs';
import { walkBack } from './solvers/walk-back';
import { step, type Steps } from './step';

export function* twoFloods(
  maze: Maze,
  root: Cell,
  choose: Chooser,
): Steps<Cell[]> {
  yield step.phase('find-a');
  const fromRoot = yield* bfs(maze, everywhereFrom(maze.grid, root, choose));
  const farFromRoot = farthestCells(fromRoot.distance.values);
  const a = choose.among(farFromRoot);
  yield step.markA('a', a, farFromRoot.length);

  yield step.phase('find-b');
  const { distance } = yield* bfs(maze, everywhereFrom(maze.grid, a, choose));
  const farFromA = farthestCells(distance.values);
  const b = choose.among(farFromA);
  yield step.markB('b', b, farFromA.length);

  yield step.phase('longest');
  const path = yield* walkBack(maze, { goal: b, distance }, choose);
  yield step.finish('length', path.length - 1);
  return path;
}
