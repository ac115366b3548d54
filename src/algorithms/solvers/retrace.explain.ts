import type { Trail, WayBack } from '../algorithm';
import { describeRoute } from './ending.explain';
import { retrace } from './retrace';

export const walkByParents: WayBack<Trail> = {
  id: 'retrace',
  name: 'Retracing',
  about:
    'The search noted where it came from each time. Following those notes from the goal leads to the start.',
  walk: (_, trail) => retrace(trail),
  pseudocode: [
    ['current = goal; path = [current]', 'from'],
    ['while current is not the start'],
    ['  current = cameFrom[current]', 'back'],
    ['  add current to path', 'back'],
    ['reverse path', 'home'],
  ],
  sentences: {
    from: ({ cell }) =>
      `The walk back to the start begins at the goal, ${cell}.`,
    back: ({ cell, other, terms }) =>
      `The ${terms.cell} noted as coming before ${other} is ${cell}, so the path goes there.`,
    home: (context) => describeRoute(context, 'We are back at the start.'),
  },
};
