import type { Cell } from '../../graph/graph';
import type { Trail } from '../algorithm';
import { step, type Steps } from '../step';

export function* retrace({ goal, cameFrom }: Trail): Steps<Cell[]> {
  let current = goal;
  const path = [current];
  yield step.trace('from', current);

  // Only the start came from nowhere.
  while (cameFrom.has(current)) {
    yield step.trace('back', cameFrom.get(current), current);
    current = cameFrom.get(current);
    path.push(current);
  }

  yield step.finish('home', path.length - 1);
  return path.reverse();
}
