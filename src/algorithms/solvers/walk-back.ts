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
    // There is always one: the cell that gave current its distance.
    const nearer = graph
      .predecessors(current)
      .filter((next) => distance.get(next) === distance.get(current) - 1);
    yield step('down', nearer[0], current).addToPath(nearer.length);
    current = nearer[0];
    path.push(current);
  }

  yield step('home').note(distance.get(goal));
  return path.reverse();
}
