import type { Solver, Trail } from '../algorithm';
import type { PseudocodeLine } from '../explanation';
import { formatNumber } from '../words';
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
    'Spreads out from the start, lowest distance first. A distance is the least cost found so far. It finds a cheapest route.',
  least: 'cost',
  search: dijkstra,
  rating: { name: 'cost so far', of: (cost) => ({ label: cost }) },
  list: { name: 'Priority queue', ends: 'cheapest first', member: 'frontier' },
  pseudocode: PSEUDOCODE,
  pseudocodeWithoutStop: withoutStop(PSEUDOCODE),
  sentences: {
    ...RANKED.sentences,
    take: ({ step, cell, terms }) =>
      `${terms.Cell} ${cell} leaves the queue, because no other ${terms.cell} in it has a lower distance. Its distance, ${formatNumber(step.value)}, is now final.`,
    discover: (context) =>
      `${context.terms.Cell} ${context.cell} is new: through ${context.other} it costs ${sumOf(context)}, and it joins the queue.`,
    lower: (context) =>
      `Through ${context.other}, ${context.terms.cell} ${context.cell} costs ${sumOf(context)}. That is less than ${formatNumber(context.board.oldDistance)}, so its distance is lowered.`,
  },
};
