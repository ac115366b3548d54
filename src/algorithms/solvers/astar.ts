import { CellMap } from '../../graph/collections/cell-map';
import { CellSet } from '../../graph/collections/cell-set';
import { PriorityQueue } from '../../graph/collections/priority-queue';
import { NO_CELL } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Search, Trail } from '../algorithm';
import { step, type Steps } from '../step';

// g is the cost so far, h an estimate of the rest, and f = g + h.
export function* aStar(
  maze: Maze,
  { start, isGoal, estimate, choose }: Search,
): Steps<Trail> {
  const g = new CellMap(maze.grid);
  const cameFrom = new CellMap(maze.grid);
  const taken = new CellSet(maze.grid);
  const queue = new PriorityQueue(maze.grid, choose);

  g.set(start, 0);
  queue.add(start, estimate(start));
  yield step.offer('begin', start, NO_CELL, 0);

  while (!queue.isEmpty) {
    const current = queue.takeLowest();
    taken.add(current);
    yield step.extract('take', current, g.get(current));

    if (isGoal(current)) {
      yield step.note('arrive', current);
      return { goal: current, cameFrom };
    }

    for (const next of choose.exits(maze, current)) {
      if (taken.has(next)) continue;
      const total = g.get(current) + maze.cost(current, next);
      const isNew = !g.has(next);
      if (isNew || total < g.get(next)) {
        g.set(next, total);
        cameFrom.set(next, current);
        const h = estimate(next);
        // The lowest f goes first. Of equal f, the lowest h.
        queue.add(next, total + h, h);
        if (isNew) yield step.offer('discover', next, current, total);
        else yield step.offer('lower', next, current, total);
      }
    }
  }

  yield step.finish('empty');
  return { goal: NO_CELL, cameFrom };
}
