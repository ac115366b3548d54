import { CellMap } from '../../graph/collections/cell-map';
import { PriorityQueue } from '../../graph/collections/priority-queue';
import { addCosts } from '../../graph/costs';
import { NO_CELL, type Graph } from '../../graph/graph';
import type { Search, Trail } from '../algorithm';
import { step, type Steps } from '../step';

export function* dijkstra(
  graph: Graph,
  { start, isGoal, breakTie }: Search,
): Steps<Trail & { cost: CellMap }> {
  const cost = new CellMap(graph.size);
  const cameFrom = new CellMap(graph.size);
  // Of equal costs, the first in reading order is taken.
  const queue = new PriorityQueue(graph.size, breakTie);

  cost.set(start, 0);
  queue.add(start, 0);
  yield step('begin', start).label(0).addToList();

  while (!queue.isEmpty) {
    const current = queue.takeLowest();
    const soFar = cost.get(current);
    yield step('take', current).takeFromList().makeCurrent().note(soFar);

    if (isGoal(current)) {
      yield step('arrive', current);
      return { goal: current, cameFrom, cost };
    }

    for (const next of graph.neighbours(current)) {
      const total = addCosts(soFar, graph.cost(current, next));
      const isNew = !cost.has(next);
      if (!isNew && total >= cost.get(next)) continue;
      cost.set(next, total);
      cameFrom.set(next, current);
      // A cell that is in the queue already just moves up.
      const place = queue.add(next, total);
      if (isNew)
        yield step('discover', next, current).label(total).addToList(place);
      else yield step('lower', next, current).label(total).addToList(place);
    }
  }

  yield step('empty');
  return { goal: NO_CELL, cameFrom, cost };
}
