import type { Goals } from '../../maze/goals';
import type { Cell } from '../../maze/topology';
import type { Solver, Trail } from '../algorithm';
import type { Rating, Scene } from '../explanation';
import { numeral } from '../words';
import { aStar } from './astar';
import { RANKED, sumOf } from './ranked.explain';

function rate(cell: Cell, g: number, goals: Goals): Rating {
  const h = goals.estimate(cell);
  return { label: g + h, tieBreak: h, detail: `${g}+${h}` };
}

/** As in "3+4 = 7". */
function fOf({ step, goals }: Scene): string {
  const { label, detail } = rate(step.cell, step.value, goals);
  return `${detail} = ${numeral(label)}`;
}

export const aStarSearch: Solver<Trail> = {
  ...RANKED,
  id: 'astar',
  name: 'A*',
  shortName: 'A*',
  about:
    'Take the lowest f = g + h: the cost so far, plus the moves to the goal if there were no walls. Its route is a cheapest one.',
  least: 'cost',
  estimates: true,
  search: aStar,
  rating: { name: 'f, with g+h below', of: rate },
  list: {
    name: 'Priority queue',
    ends: 'lowest f, then h',
    member: 'frontier',
  },
  pseudocode: [
    ['g[start] = 0; queue = [start]', 'begin'],
    ['while queue is not empty', 'empty'],
    ['  current = take the lowest g + h', 'take'],
    ['  if current is the goal, stop', 'arrive'],
    ['  for each untaken neighbour, next'],
    ['    total = g[current] + passage'],
    ['    if next is new or total < g[next]'],
    ['      g[next] = total; queue next', 'discover', 'lower'],
    ['      cameFrom[next] = current', 'discover', 'lower'],
  ],
  sentences: {
    ...RANKED.sentences,
    take: (scene) =>
      `Cell ${scene.cell} leaves the queue, because no waiting cell has a lower f: f = g+h = ${fOf(scene)}.`,
    discover: (scene) =>
      `Cell ${scene.cell} is new: through ${scene.other} it costs ${sumOf(scene)}, and it joins the queue with f = g+h = ${fOf(scene)}.`,
    lower: (scene) =>
      `Through ${scene.other}, cell ${scene.cell} costs ${sumOf(scene)}. That beats ${numeral(scene.board.oldDistance)}, so its g is lowered.`,
  },
};
