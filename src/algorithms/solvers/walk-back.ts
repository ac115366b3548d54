import type { Cell } from '../../graph/graph';
import type { Chooser } from '../../maze/chooser';
import type { Maze } from '../../maze/maze';
import type { Flood } from '../algorithm';
import { step, type Steps } from '../step';

export function* walkBack(
  maze: Maze,
  { goal, distance }: Flood,
  choose: Chooser,
): Steps<Cell[]> {
  let current = goal;
  const path = [current];
  yield step.trace('from', current);

  while (distance.get(current) > 0) {
    // There is always one: the cell that gave current its distance.
    const nearer = choose
      .exits(maze, current)
      .filter((next) => distance.get(next) === distance.get(current) - 1);
    yield step.trace('down', nearer[0], current, nearer.length);
    current = nearer[0];
    path.push(current);
  }

  yield step.finish('home', distance.get(goal));
  return path.reverse();
}
