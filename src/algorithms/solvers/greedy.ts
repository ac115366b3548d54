import { CellMap } from '../../maze/collections/cell-map';
import { PriorityQueue } from '../../maze/collections/priority-queue';
import type { Maze } from '../../maze/maze';
import { step, type Steps } from '../../maze/step';
import { NO_CELL } from '../../maze/topology';
import type { Search, Trail } from '../algorithm';

export function* greedy(
  maze: Maze,
  { start, isGoal, estimate, choose }: Search,
): Steps<Trail> {
  // The cost is kept only to be shown. It never decides anything.
  const cost = new CellMap(maze.grid);
  const cameFrom = new CellMap(maze.grid);
  // Of equal estimates, the first in reading order is taken.
  const queue = new PriorityQueue(maze.grid, choose);

  cost.set(start, 0);
  queue.add(start, estimate(start));
  yield step.offer('begin', start, NO_CELL, 0);

  while (!queue.isEmpty) {
    const current = queue.takeLowest();
    yield step.extract('take', current, cost.get(current));

    if (isGoal(current)) {
      yield step.note('arrive', current);
      return { goal: current, cameFrom };
    }

    for (const next of choose.exits(maze, current)) {
      if (cost.has(next)) continue;
      cost.set(next, cost.get(current) + maze.cost(current, next));
      cameFrom.set(next, current);
      const h = estimate(next);
      queue.add(next, h);
      yield step.offer('discover', next, current, cost.get(next));
    }
  }

  yield step.finish('empty');
  return { goal: NO_CELL, cameFrom };
}
