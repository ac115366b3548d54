import { CellMap } from '../../graph/collections/cell-map';
import { PriorityQueue } from '../../graph/collections/priority-queue';
import { NO_CELL } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Search, Trail } from '../algorithm';
import { step, type Steps } from '../step';

export function* dijkstra(
  maze: Maze,
  { start, isGoal, choose }: Search,
): Steps<Trail> {
  const cost = new CellMap(maze.grid);
  const cameFrom = new CellMap(maze.grid);
  // Of equal costs, the first in reading order is taken.
  const queue = new PriorityQueue(maze.grid, choose);

  cost.set(start, 0);
  queue.add(start, 0);
  yield step.offer('begin', start, NO_CELL, 0);

  while (!queue.isEmpty) {
    const current = queue.takeLowest();
    yield step.extract('take', current, cost.get(current));

    if (isGoal(current)) {
      yield step.note('arrive', current);
      return { goal: current, cameFrom };
    }

    for (const next of choose.exits(maze, current)) {
      const total = cost.get(current) + maze.cost(current, next);
      const isNew = !cost.has(next);
      if (isNew || total < cost.get(next)) {
        cost.set(next, total);
        cameFrom.set(next, current);
        // A cell that is waiting already just moves up.
        queue.add(next, total);
        if (isNew) yield step.offer('discover', next, current, total);
        else yield step.offer('lower', next, current, total);
      }
    }
  }

  yield step.finish('empty');
  return { goal: NO_CELL, cameFrom };
}
