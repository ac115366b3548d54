import { CellSet } from '../../graph/collections/cell-set';
import { Queue } from '../../graph/collections/queue';
import {
  adjacentTo,
  NO_CELL,
  withoutCells,
  type Cell,
  type Graph,
} from '../../graph/graph';
import { measureJob } from '../../graph/measures';
import type { Trail, WholeSearch } from '../algorithm';
import { bfsTreeJob, nearestOf } from '../bfs-tree';
import { step, type Steps } from '../step';

export function* fillDeadEnds(
  graph: Graph,
  { start, goals, rows }: WholeSearch,
): Steps<Trail> {
  const filled = new CellSet(graph.size);
  const remaining = withoutCells(graph, filled.has);
  const canFill = (cell: Cell): boolean =>
    adjacentTo(remaining, cell).length === 1 &&
    cell !== start &&
    !goals.has(cell);
  const queue = new Queue();
  yield step('begin', start);

  for (const { first, end } of rows()) {
    yield step('look', first).scan(end - first);
    for (let cell = first; cell < end; cell++) {
      if (!canFill(cell)) continue;
      queue.add(cell);
      yield step('spot', cell).addToList();
    }
  }

  while (!queue.isEmpty) {
    const current = queue.take();
    const [next] = adjacentTo(remaining, current);
    filled.add(current);
    yield step('fill', current).takeFromList().mark('filled').makeCurrent();
    if (next !== undefined && canFill(next)) {
      queue.add(next);
      yield step('expose', next).addToList();
    }
  }

  // Filling never cuts a route, but it leaves loops, so flood what remains.
  const { loops } = yield* measureJob(remaining);
  const flood = yield* bfsTreeJob(remaining, start);
  const goal = nearestOf(flood, goals.cells);
  if (loops > 0) {
    yield step('stuck').note(loops);
    for (const cell of flood.reached) {
      yield step('flood', cell).makeCurrent();
      if (cell === goal) break;
    }
  }
  if (goal === NO_CELL) yield step('apart');
  else yield step('left').note(loops);
  return { goal, cameFrom: flood.parent };
}
