import { CellMap } from '../../graph/collections/cell-map';
import { CellSet } from '../../graph/collections/cell-set';
import { PriorityQueue } from '../../graph/collections/priority-queue';
import { addCosts } from '../../graph/costs';
import { NO_CELL, type Graph } from '../../graph/graph';
import type { Trail, WholeSearch } from '../algorithm';
import { step, type Steps } from '../step';

// g is the cost so far, h an estimate of the rest, and f = g + h.
export function* aStar(
  graph: Graph,
  { start, isGoal, estimate, breakTie }: WholeSearch,
): Steps<Trail> {
  const g = new CellMap(graph.size);
  const cameFrom = new CellMap(graph.size);
  const taken = new CellSet(graph.size);
  const queue = new PriorityQueue(graph.size, breakTie);

  g.set(start, 0);
  queue.add(start, estimate(start));
  yield step('begin', start).label(0).addToList();

  while (!queue.isEmpty) {
    const current = queue.takeLowest();
    const soFar = g.get(current);
    taken.add(current);
    yield step('take', current).takeFromList().makeCurrent().note(soFar);

    if (isGoal(current)) {
      yield step('arrive', current);
      return { goal: current, cameFrom };
    }

    for (const next of graph.neighbours(current)) {
      if (taken.has(next)) continue;
      const total = addCosts(soFar, graph.cost(current, next));
      const isNew = !g.has(next);
      if (!isNew && total >= g.get(next)) continue;
      g.set(next, total);
      cameFrom.set(next, current);
      const h = estimate(next);
      // The lowest f goes first. Of equal f, the lowest h.
      const place = queue.add(next, addCosts(total, h), h);
      if (isNew)
        yield step('discover', next, current).label(total).addToList(place);
      else yield step('lower', next, current).label(total).addToList(place);
    }
  }

  yield step('empty');
  return { goal: NO_CELL, cameFrom };
}
