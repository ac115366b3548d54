import type { Cell, Grid } from '../../maze/grid';
import type { Rating } from '../algorithm';
import { numeral } from '../words';
import { estimate, rankedSolver } from './best-first';

// Only the estimate counts. The cost so far is ignored.
function rate(
  grid: Grid,
  cell: Cell,
  _cost: number,
  goals: readonly Cell[],
): Rating {
  const h = estimate(grid, cell, goals);
  return { rank: h, label: h };
}

export const greedy = rankedSolver({
  id: 'greedy',
  name: 'Greedy best-first',
  shortName: 'Greedy',
  about:
    'Take the cell that looks nearest the goal: the lowest h, the moves if there were no walls. It can miss the best route.',
  rating: { name: 'h, the estimate', of: rate },
  ignoresCost: true,
  lowest: 'h',
  ties: 'then reading order',
  say: ({ label }) => `h = ${numeral(label)}`,
});
