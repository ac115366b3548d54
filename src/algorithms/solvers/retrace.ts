import { step, type Steps } from '../../maze/step';
import type { Cell } from '../../maze/topology';
import type { Trail } from '../algorithm';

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
