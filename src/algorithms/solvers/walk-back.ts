import type { Cell, Graph } from '../../graph/graph';
import type { Flood } from '../algorithm';
import { step, type Steps } from '../step';

export function* walkBack(
  graph: Graph,
  { goal, distance }: Flood,
): Steps<Cell[]> {
  let current = goal;
  const path = [current];
  yield step('from', current).addToPath();

  while (distance.get(current) > 0) {
    // Of the cells that lead here, at least one is a move nearer.
    const nearer = graph
      .predecessors(current)
      .filter((next) => distance.get(next) === distance.get(current) - 1);
    const last = current;
    current = nearer[0];
    path.push(current);
    yield step('down', current, last).addToPath().note(nearer.length);
  }

  yield step('home').note(distance.get(goal));
  return path.reverse();
}
