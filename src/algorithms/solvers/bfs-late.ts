import { CellMap } from '../../graph/collections/cell-map';
import { CellSet } from '../../graph/collections/cell-set';
import { Queue } from '../../graph/collections/queue';
import { NO_CELL } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Flood, Search } from '../algorithm';
import { step, type Steps } from '../step';

// Without the skip, each shortest route to a cell queues it once more.
const MOST_ENQUEUES = 250_000;

export function* markLate(
  maze: Maze,
  { start, isGoal, choose }: Search,
  skips: boolean,
): Steps<Flood> {
  const distance = new CellMap(maze.grid);
  const marked = new CellSet(maze.grid);
  const queue = new Queue();
  let enqueues = 1;

  distance.set(start, 0);
  queue.add(start);
  yield step.source('begin', start);

  while (!queue.isEmpty) {
    const current = queue.take();
    if (skips && marked.has(current)) {
      yield step.visit('skip', current, distance.get(current));
      continue;
    }
    // The slip: until now, nothing stopped this cell being queued again.
    marked.add(current);
    yield step.visit('take', current, distance.get(current));

    if (isGoal(current)) {
      yield step.note('arrive', current);
      return { goal: current, distance };
    }

    for (const next of choose.exits(maze, current)) {
      if (marked.has(next)) continue;
      if (!skips && enqueues === MOST_ENQUEUES) {
        yield step.finish('capped', enqueues);
        return { goal: NO_CELL, distance };
      }
      const isNew = !distance.has(next);
      if (isNew) distance.set(next, distance.get(current) + 1);
      const moves = distance.get(next);
      queue.add(next);
      enqueues++;
      if (isNew) yield step.discover('discover', next, current, moves);
      else yield step.discover('again', next, current, moves);
    }
  }

  yield step.finish('empty');
  return { goal: NO_CELL, distance };
}
