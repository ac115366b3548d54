import { CellMap } from '../../graph/collections/cell-map';
import { CellSet } from '../../graph/collections/cell-set';
import { Queue } from '../../graph/collections/queue';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Search, Trail } from '../algorithm';
import { step, type Steps } from '../step';

export function* floodBothWays(
  maze: Maze,
  { start, goals, choose }: Search,
): Steps<Trail> {
  const distance = new CellMap(maze.grid);
  const cameFrom = new CellMap(maze.grid);
  const fromGoal = new CellSet(maze.grid);
  const floodOf = (cell: Cell): 'start' | 'goal' =>
    fromGoal.has(cell) ? 'goal' : 'start';
  // The floods share one queue, so they take turns, a layer each.
  const queue = new Queue();
  const waiting = { start: 1, goal: goals.cells.length };

  distance.set(start, 0);
  queue.add(start);
  yield step.source('begin', start);
  if (goals.has(start)) {
    yield step.note('same', start);
    return { goal: start, cameFrom };
  }
  for (const goal of goals.cells) {
    distance.set(goal, 0);
    fromGoal.add(goal);
    queue.add(goal);
    yield step.seed('goal', goal);
  }

  while (waiting.start > 0 && waiting.goal > 0) {
    const current = queue.take();
    const flood = floodOf(current);
    waiting[flood]--;
    yield step.visit('take', current, distance.get(current));

    for (const next of choose.exits(maze, current)) {
      if (!distance.has(next)) {
        distance.set(next, distance.get(current) + 1);
        cameFrom.set(next, current);
        if (flood === 'goal') fromGoal.add(next);
        queue.add(next);
        waiting[flood]++;
        yield step.discover('discover', next, current, distance.get(next));
      } else if (floodOf(next) !== flood) {
        yield step.note('meet', current, next);
        const goal =
          flood === 'start'
            ? join(cameFrom, current, next)
            : join(cameFrom, next, current);
        return { goal, cameFrom };
      }
    }
  }

  yield step.finish('dry');
  return { goal: NO_CELL, cameFrom };
}

// Turns the goal's half round, so that it too leads back to the start.
function join(cameFrom: CellMap, before: Cell, cell: Cell): Cell {
  while (cell !== NO_CELL) {
    const onward = cameFrom.get(cell);
    cameFrom.set(cell, before);
    before = cell;
    cell = onward;
  }
  return before;
}
