import { NO_CELL, type Cell } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { step, type Steps } from '../../maze/step';
import type { Trail, WayBack } from '../algorithm';
import { describeRoute } from './outcome';

function* walk(_: Maze, { goal, cameFrom }: Trail): Steps<Cell[]> {
  const path = [goal];
  yield step.trace('from', goal);

  for (let current = goal; cameFrom[current] !== NO_CELL;) {
    yield step.trace('back', cameFrom[current], current);
    current = cameFrom[current];
    path.push(current);
  }
  yield step.finish('home', path.length - 1);
  return path.reverse();
}

export const retrace: WayBack<Trail> = {
  id: 'retrace',
  name: 'Retracing',
  about:
    'Each cell on the route has a note of the one before it. Following those notes from the goal leads to the start.',
  walk,
  pseudocode: [
    ['current = the goal; path = [current]', 'from'],
    ['while current is not the start'],
    ['  current = cameFrom[current]', 'back'],
    ['  add current to the path', 'back'],
    ['reverse the path', 'home'],
  ],
  sentences: {
    from: ({ cell }) =>
      `The walk back to the start begins at the goal, ${cell}.`,
    back: ({ cell, other }) =>
      `The cell noted as coming before ${other} is ${cell}, so the path goes there.`,
    home: (scene) => describeRoute(scene, 'We are back at the start'),
  },
};
