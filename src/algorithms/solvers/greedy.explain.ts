import type { Solver, Trail } from '../algorithm';
import { numeral } from '../words';
import { greedy } from './greedy';
import { RANKED } from './ranked.explain';

export const greedySearch: Solver<Trail> = {
  ...RANKED,
  id: 'greedy',
  name: 'Greedy best-first',
  shortName: 'Greedy',
  about:
    'Take the cell that looks nearest the goal: the lowest h, the moves if there were no walls. It can miss the best route.',
  estimates: true,
  search: greedy,
  rating: {
    name: 'h, the estimate',
    of: (cell, _, goals) => ({ label: goals.estimate(cell) }),
  },
  list: { name: 'Priority queue', ends: 'lowest h first', member: 'frontier' },
  pseudocode: [
    ['queue = [start]', 'begin'],
    ['while queue is not empty', 'empty'],
    ['  current = take the lowest h', 'take'],
    ['  if current is the goal, stop', 'arrive'],
    ['  for each new neighbour, next'],
    ['    cameFrom[next] = current', 'discover'],
    ['    add next to queue, by its h', 'discover'],
  ],
  sentences: {
    ...RANKED.sentences,
    take: ({ step, cell, goals }) =>
      `Cell ${cell} leaves the queue, because no waiting cell has a lower h: h = ${numeral(goals.estimate(step.cell))}.`,
    discover: ({ step, cell, goals }) =>
      `Cell ${cell} is new, so it joins the queue with h = ${numeral(goals.estimate(step.cell))}, its moves to the goal if there were no walls.`,
  },
};
