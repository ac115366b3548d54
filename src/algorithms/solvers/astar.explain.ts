import { addCosts } from '../../graph/costs';
import type { Solver, Trail } from '../algorithm';
import type { Rating, Scene } from '../explanation';
import { ESTIMATE_WORDS, type Heuristic } from '../heuristic';
import { numeral } from '../words';
import { aStar } from './astar';
import { RANKED, sumOf } from './ranked.explain';

function rate(g: number, h: number): Rating {
  return { label: addCosts(g, h), detail: `${g}+${h}` };
}

/** As in "3+4 = 7". */
function fOf({ step, estimate }: Scene): string {
  const { label, detail } = rate(step.value, estimate(step.cell));
  return `${detail} = ${numeral(label)}`;
}

function about({ estimate, weight }: Heuristic): string {
  const { meaning } = ESTIMATE_WORDS[estimate];
  if (estimate === 'zero')
    return 'Take the lowest f = g + h. Here h is always 0, so A* is just Dijkstra.';
  if (estimate === 'table' && weight === 1)
    return `Take the lowest f = g + h: the cost so far, plus ${meaning}. If the table is consistent, its route is a cheapest one.`;
  return weight > 1
    ? `Take the lowest f = g + h. Here h is ${weight} times ${meaning}. That can be too high, so the route may not be a cheapest one.`
    : `Take the lowest f = g + h: the cost so far, plus ${meaning}. Its route is a cheapest one.`;
}

export const aStarSearch: Solver<Trail> = {
  ...RANKED,
  id: 'astar',
  name: 'A*',
  shortName: 'A*',
  about:
    'Take the lowest f = g + h: the cost so far, plus an estimate of the rest. With a consistent estimate and a weight of 1, its route is a cheapest one.',
  least: 'cost',
  heuristicOptions: { takesWeight: true, about },
  search: aStar,
  rating: { name: 'f = g + h', of: rate },
  list: {
    name: 'Priority queue',
    ends: 'lowest f, then h',
    member: 'frontier',
  },
  pseudocode: [
    ['g[start] = 0; queue = [start]', 'begin'],
    ['while queue is not empty', 'empty'],
    ['  current = take the lowest g + h; mark it', 'take'],
    ['  if current is the goal, stop', 'arrive'],
    ['  for each unmarked neighbour, next'],
    ['    total = g[current] + the move’s cost'],
    ['    if next is new or total < g[next]'],
    ['      g[next] = total; (re)queue next', 'discover', 'lower'],
    ['      cameFrom[next] = current', 'discover', 'lower'],
  ],
  sentences: {
    ...RANKED.sentences,
    take: (scene) =>
      `${scene.terms.Cell} ${scene.cell} leaves the queue, because no waiting ${scene.terms.cell} has a lower f than its g+h = ${fOf(scene)}.`,
    discover: (scene) =>
      `${scene.terms.Cell} ${scene.cell} is new: through ${scene.other} it costs ${sumOf(scene)}, and it joins the queue with f = g+h = ${fOf(scene)}.`,
    lower: (scene) =>
      `Through ${scene.other}, ${scene.terms.cell} ${scene.cell} costs ${sumOf(scene)}. That beats ${numeral(scene.board.oldDistance)}, so its g is lowered.`,
  },
};
