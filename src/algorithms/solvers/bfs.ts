import { CellMap } from '../../graph/collections/cell-map';
import { Queue } from '../../graph/collections/queue';
import { NO_CELL } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Flood, Search } from '../algorithm';
import { step, type Steps } from '../step';

export function* bfs(
  maze: Maze,
  { start, isGoal, choose }: Search,
): Steps<Flood> {
  const distance = new CellMap(maze.grid);
  // Cells leave the queue in order of distance.
  const queue = new Queue();

  distance.set(start, 0);
  queue.add(start);
  yield step.source('begin', start);

  while (!queue.isEmpty) {
    const current = queue.take();
    yield step.visit('take', current, distance.get(current));

    if (isGoal(current)) {
      yield step.note('arrive', current);
      return { goal: current, distance };
    }

    for (const next of choose.exits(maze, current)) {
      if (distance.has(next)) continue;
      distance.set(next, distance.get(current) + 1);
      queue.add(next);
      yield step.discover('discover', next, current, distance.get(next));
    }
  }

  yield step.finish('empty');
  return { goal: NO_CELL, distance };
}
