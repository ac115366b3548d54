import { CellMap } from '../../graph/collections/cell-map';
import { PriorityQueue } from '../../graph/collections/priority-queue';
import { NO_CELL } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Search, Trail } from '../algorithm';
import { step, type Steps } from '../step';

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
