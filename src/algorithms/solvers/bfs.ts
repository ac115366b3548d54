import { CellMap } from '../../graph/collections/cell-map';
import { Queue } from '../../graph/collections/queue';
import { NO_CELL, type Graph } from '../../graph/graph';
import type { Flood, Search } from '../algorithm';
import { step, type Steps } from '../step';

export function* bfs(graph: Graph, { start, isGoal }: Search): Steps<Flood> {
  const distance = new CellMap(graph.size);
  // Cells leave the queue in order of distance. Steps call it the list.
  const queue = new Queue();

  distance.set(start, 0);
  queue.add(start);
  yield step('begin', start).label(0).addToList();

  while (!queue.isEmpty) {
    const current = queue.take();
    const moves = distance.get(current);
    yield step('take', current).takeFromList().makeCurrent().note(moves);

    if (isGoal(current)) {
      yield step('arrive', current);
      return { goal: current, distance };
    }

    for (const next of graph.neighbours(current)) {
      if (distance.has(next)) continue;
      const oneMore = moves + 1;
      distance.set(next, oneMore);
      queue.add(next);
      yield step('discover', next, current).label(oneMore).addToList();
    }
  }

  yield step('empty');
  return { goal: NO_CELL, distance };
}
