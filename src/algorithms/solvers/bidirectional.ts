import { CellMap } from '../../graph/collections/cell-map';
import { CellSet } from '../../graph/collections/cell-set';
import { Queue } from '../../graph/collections/queue';
import { NO_CELL, type Cell, type Graph } from '../../graph/graph';
import type { Trail, WholeSearch } from '../algorithm';
import { step, type Steps } from '../step';

export function* floodBothWays(
  graph: Graph,
  { start, goals }: WholeSearch,
): Steps<Trail> {
  const distance = new CellMap(graph.size);
  const cameFrom = new CellMap(graph.size);
  const fromGoal = new CellSet(graph.size);
  const floodOf = (cell: Cell): 'start' | 'goal' =>
    fromGoal.has(cell) ? 'goal' : 'start';
  // The floods share one queue, so they take turns, a layer each.
  const queue = new Queue();
  const frontier = { start: 1, goal: goals.cells.length };

  distance.set(start, 0);
  queue.add(start);
  yield step('begin', start).label(0).addToList();
  if (goals.has(start)) {
    yield step('same', start);
    return { goal: start, cameFrom };
  }
  for (const goal of goals.cells) {
    distance.set(goal, 0);
    fromGoal.add(goal);
    queue.add(goal);
    yield step('goal', goal).mark('goal').label(0).addToList();
  }

  while (frontier.start > 0 && frontier.goal > 0) {
    const current = queue.take();
    const flood = floodOf(current);
    const moves = distance.get(current);
    frontier[flood]--;
    yield step('take', current).takeFromList().makeCurrent().note(moves);

    // The goal's flood runs against any arrows.
    const around =
      flood === 'start'
        ? graph.neighbours(current)
        : graph.predecessors(current);
    for (const next of around) {
      if (!distance.has(next)) {
        const oneMore = moves + 1;
        distance.set(next, oneMore);
        cameFrom.set(next, current);
        if (flood === 'goal') fromGoal.add(next);
        queue.add(next);
        frontier[flood]++;
        yield step('discover', next, current).label(oneMore).addToList();
      } else if (floodOf(next) !== flood) {
        yield step('meet', current, next);
        const goal =
          flood === 'start'
            ? join(cameFrom, current, next)
            : join(cameFrom, next, current);
        return { goal, cameFrom };
      }
    }
  }

  yield step('dry');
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
