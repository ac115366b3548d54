import { CellMap } from '../../graph/collections/cell-map';
import { CellSet } from '../../graph/collections/cell-set';
import { Queue } from '../../graph/collections/queue';
import { NO_CELL, type Graph } from '../../graph/graph';
import type { Flood, Search } from '../algorithm';
import { step, type Steps } from '../step';

// Without the skip, each shortest route to a cell queues it once more.
const MAX_ENQUEUES = 250_000;

export function* markLate(
  graph: Graph,
  { start, isGoal }: Search,
  skips: boolean,
): Steps<Flood> {
  const distance = new CellMap(graph.size);
  const marked = new CellSet(graph.size);
  const queue = new Queue();
  let enqueues = 1;

  distance.set(start, 0);
  queue.add(start);
  yield step('begin', start).label(0).addToList();

  while (!queue.isEmpty) {
    const current = queue.take();
    const moves = distance.get(current);
    if (skips && marked.has(current)) {
      yield step('skip', current).takeFromList().makeCurrent().note(moves);
      continue;
    }
    // The mistake: until now, nothing stopped this cell being queued again.
    marked.add(current);
    yield step('take', current).takeFromList().makeCurrent().note(moves);

    if (isGoal(current)) {
      yield step('arrive', current);
      return { goal: current, distance };
    }

    for (const next of graph.neighbours(current)) {
      if (marked.has(next)) continue;
      if (!skips && enqueues === MAX_ENQUEUES) {
        yield step('capped').note(enqueues);
        return { goal: NO_CELL, distance };
      }
      const isNew = !distance.has(next);
      if (isNew) distance.set(next, moves + 1);
      const label = distance.get(next);
      queue.add(next);
      enqueues++;
      if (isNew) yield step('discover', next, current).label(label).addToList();
      else yield step('again', next, current).label(label).addToList();
    }
  }

  yield step('empty');
  return { goal: NO_CELL, distance };
}
