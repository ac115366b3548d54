import type { Solver, Trail } from '../algorithm';
import type { PseudocodeLine } from '../explanation';
import { numeral } from '../words';
import { dijkstra } from './dijkstra';
import { withoutStop } from './ending.explain';
import { RANKED, sumOf } from './ranked.explain';

const PSEUDOCODE: PseudocodeLine[] = [
  ['cost[start] = 0; queue = [start]', 'begin'],
  ['while queue is not empty', 'empty'],
  ['  current = take the lowest cost', 'take'],
  ['  if current is the goal, stop', 'arrive'],
  ['  for each neighbour, next'],
  ['    total = cost[current] + the move’s cost'],
  ['    if next is new or total < cost[next]'],
  ['      cost[next] = total; (re)queue next', 'discover', 'lower'],
  ['      cameFrom[next] = current', 'discover', 'lower'],
];

export const cheapestFirst: Solver<Trail> = {
  ...RANKED,
  id: 'dijkstra',
  name: 'Dijkstra',
  shortName: 'Dijkstra',
  about:
    'Always take the lowest label in the priority queue. A label can be lowered while it waits, and is final once it is taken.',
  least: 'cost',
  search: dijkstra,
  rating: { name: 'cost so far', of: (cost) => ({ label: cost }) },
  list: { name: 'Priority queue', ends: 'cheapest first', member: 'frontier' },
  pseudocode: PSEUDOCODE,
  goingOn: withoutStop(PSEUDOCODE),
  sentences: {
    ...RANKED.sentences,
    take: ({ step, cell, terms }) =>
      `${terms.Cell} ${cell} leaves the queue, because no waiting ${terms.cell} costs less than its ${numeral(step.value)}.`,
    discover: (scene) =>
      `${scene.terms.Cell} ${scene.cell} is new: through ${scene.other} it costs ${sumOf(scene)}, and it joins the queue.`,
    lower: (scene) =>
      `Through ${scene.other}, ${scene.terms.cell} ${scene.cell} costs ${sumOf(scene)}. That beats ${numeral(scene.board.oldDistance)}, so its label is lowered.`,
  },
};
