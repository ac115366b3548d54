import { CellMap } from '../../graph/collections/cell-map';
import { PriorityQueue } from '../../graph/collections/priority-queue';
import { addCosts } from '../../graph/costs';
import { NO_CELL, type Graph } from '../../graph/graph';
import type { Trail, WholeSearch } from '../algorithm';
import { step, type Steps } from '../step';

export function* greedy(
  graph: Graph,
  { start, isGoal, estimate, breakTie }: WholeSearch,
): Steps<Trail> {
  // The cost is kept only to be shown. It never decides anything.
  const cost = new CellMap(graph.size);
  const cameFrom = new CellMap(graph.size);
  // Of equal estimates, the first in reading order is taken.
  const queue = new PriorityQueue(graph.size, breakTie);

  cost.set(start, 0);
  queue.add(start, estimate(start));
  yield step('begin', start).label(0).addToList();

  while (!queue.isEmpty) {
    const current = queue.takeLowest();
    const soFar = cost.get(current);
    yield step('take', current).takeFromList().makeCurrent().note(soFar);

    if (isGoal(current)) {
      yield step('arrive', current);
      return { goal: current, cameFrom };
    }

    for (const next of graph.neighbours(current)) {
      if (cost.has(next)) continue;
      const total = addCosts(soFar, graph.cost(current, next));
      cost.set(next, total);
      cameFrom.set(next, current);
      const h = estimate(next);
      const place = queue.add(next, h);
      yield step('discover', next, current).label(total).addToList(place);
    }
  }

  yield step('empty');
  return { goal: NO_CELL, cameFrom };
}
