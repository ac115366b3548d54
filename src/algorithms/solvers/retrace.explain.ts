import type { Trail, WayBack } from '../algorithm';
import { describeRoute } from './ending.explain';
import { retrace } from './retrace';

export const walkByParents: WayBack<Trail> = {
  id: 'retrace',
  name: 'Walking back',
  about:
    'The search noted where each step came from. Following those notes from the goal to the start gives the route.',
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
    back: ({ cell, other }) =>
      `The search reached ${other} from ${cell}, so the route goes back to ${cell}.`,
    home: (context) => describeRoute(context, 'We are back at the start.'),
  },
};
