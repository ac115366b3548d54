import { CellMap } from '../../graph/collections/cell-map';
import { CellSet } from '../../graph/collections/cell-set';
import { Stack } from '../../graph/collections/stack';
import { NO_CELL, type Graph } from '../../graph/graph';
import type { Search, Trail } from '../algorithm';
import { step, type Steps } from '../step';

export function* dfs(graph: Graph, { start, isGoal }: Search): Steps<Trail> {
  const visited = new CellSet(graph.size);
  const cameFrom = new CellMap(graph.size);
  const depth = new CellMap(graph.size);
  const stack = new Stack();

  depth.set(start, 0);
  stack.push(start);
  yield step('begin', start).label(0).addToList();

  while (!stack.isEmpty) {
    const current = stack.pop();
    if (visited.has(current)) {
      yield step('skip', current).takeFromList(stack.size);
      continue;
    }
    visited.add(current);
    yield step('take', current).takeFromList(stack.size).makeCurrent();

    if (isGoal(current)) {
      yield step('arrive', current);
      return { goal: current, cameFrom };
    }

    const deeper = depth.get(current) + 1;
    for (const next of graph.neighbours(current)) {
      if (visited.has(next)) continue;
      // Of two copies of a cell, the newer is taken first.
      const isNew = !depth.has(next);
      depth.set(next, deeper);
      cameFrom.set(next, current);
      stack.push(next);
      if (isNew) yield step('push', next, current).label(deeper).addToList();
      else yield step('again', next, current).label(deeper).addToList();
    }
  }

  yield step('empty');
  return { goal: NO_CELL, cameFrom };
}
