import { CellMap } from '../../graph/collections/cell-map';
import { CellSet } from '../../graph/collections/cell-set';
import { Stack } from '../../graph/collections/stack';
import { NO_CELL, type Graph } from '../../graph/graph';
import type { Search, Trail } from '../algorithm';
import { step, type Steps } from '../step';

export function* dfs(graph: Graph, { start, isGoal }: Search): Steps<Trail> {
  const visited = new CellSet(graph.size);
  const cameFrom = new CellMap(graph.size);
  // The stack is always the route from the start to the current cell.
  const stack = new Stack();

  visited.add(start);
  stack.push(start);
  yield step('begin', start).label(0).addToList().makeCurrent();

  while (!stack.isEmpty) {
    const current = stack.top;
    if (isGoal(current)) {
      yield step('arrive', current);
      return { goal: current, cameFrom };
    }

    // One neighbour at a time: the others wait until we are back.
    const next = graph.neighbours(current).find((cell) => !visited.has(cell));
    if (next !== undefined) {
      const depth = stack.size;
      visited.add(next);
      cameFrom.set(next, current);
      stack.push(next);
      yield step('deeper', next, current)
        .label(depth)
        .addToList()
        .makeCurrent();
    } else {
      stack.pop();
      yield step('backtrack', current).popList();
    }
  }

  yield step('empty');
  return { goal: NO_CELL, cameFrom };
}
