import type { Cell, Grid } from '../../maze/grid';
import type { Rating } from '../algorithm';
import { numeral } from '../words';
import { rankedSolver } from './best-first';

// The cheapest cell so far goes first.
function rate(_grid: Grid, _cell: Cell, cost: number): Rating {
  return { rank: cost, label: cost };
}

export const dijkstra = rankedSolver({
  id: 'dijkstra',
  name: 'Dijkstra',
  shortName: 'Dijkstra',
  about:
    'Always take the cheapest waiting cell. A label can be lowered while it waits, and is final once it is taken.',
  least: 'cost',
  canGoOn: true,
  rating: { name: 'cost so far', of: rate },
  lowest: 'cost',
  ties: 'then reading order',
  say: ({ label }) => `its own is ${numeral(label)}`,
});
