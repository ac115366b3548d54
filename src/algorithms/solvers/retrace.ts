import type { Cell } from '../../graph/graph';
import type { Trail } from '../algorithm';
import { step, type Steps } from '../step';

export function* retrace({ goal, cameFrom }: Trail): Steps<Cell[]> {
  let current = goal;
  const path = [current];
  yield step('from', current).addToPath();

  // Only the start came from nowhere.
  while (cameFrom.has(current)) {
    const last = current;
    current = cameFrom.get(current);
    path.push(current);
    yield step('back', current, last).addToPath();
  }

  yield step('home').note(path.length - 1);
  return path.reverse();
}
