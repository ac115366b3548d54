import type { Cell, Grid } from '../../maze/grid';
import type { Rating } from '../algorithm';
import { numeral } from '../words';
import { estimate, ESTIMATE_LIMIT, rankedSolver } from './best-first';

// g is the cost so far, and h an estimate of the rest.
function rate(
  grid: Grid,
  cell: Cell,
  g: number,
  goals: readonly Cell[],
): Rating {
  const h = estimate(grid, cell, goals);
  const f = g + h;
  // Of equal f, the lower h goes first.
  return { rank: f + h / ESTIMATE_LIMIT, label: f, detail: `${g}+${h}` };
}

export const aStar = rankedSolver({
  id: 'astar',
  name: 'A*',
  shortName: 'A*',
  about:
    'Take the lowest f = g + h: the cost so far, plus the moves to the goal if there were no walls. Its route is a cheapest one.',
  least: 'cost',
  rating: { name: 'f, with g+h below', of: rate },
  lowest: 'f',
  ties: 'then h, then reading order',
  say: ({ label, detail }) => `f = g+h = ${detail} = ${numeral(label)}`,
});
