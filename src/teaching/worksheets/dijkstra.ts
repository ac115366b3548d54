import { hang } from '../../algorithms/hanging';
import { dijkstra } from '../../algorithms/solvers/dijkstra';
import type { Cell } from '../../maze/grid';
import { cellName } from '../../maze/places';
import { drain } from '../../maze/step';
import { makeMaze } from '../../run/journey';
import { DEFAULT_SETUP, planOf, type Setup } from '../../run/setup';
import { bestRoutes, names, spelledOut } from './routes';
import type { SheetContent, SheetKind } from './sheet-kind';

const LOWERED = 2;

function work(setup: Setup): SheetContent {
  const maze = drain(makeMaze(setup));
  const plan = planOf(setup);
  const { grid, start, goals } = plan;
  /** Each cell's labels, oldest first. */
  const labels = Array.from({ length: grid.size }, (): number[] => []);
  const cost: number[] = [];
  const waiting = new Set<Cell>();
  const lowered: string[] = [];
  const turns: { cell: Cell; tied: Cell[]; written: string[] }[] = [];
  for (const { kind, line, cell, value } of dijkstra.search(maze, plan)) {
    if (kind === 'extract') {
      waiting.delete(cell);
      turns.push({ cell, tied: [...waiting].filter((other) => cost[other] === value), written: [] });
    } else if (kind === 'offer') {
      if (line === 'lower') lowered.push(`${cellName(grid, cell)} from ${cost[cell]} to ${value}`);
      turns.at(-1)?.written.push(`${cellName(grid, cell)} = ${value}`);
      labels[cell].push((cost[cell] = value));
      waiting.add(cell);
    }
  }
  const [goal] = goals;
  const routes = bestRoutes(maze, cost, goal);
  const fewestMoves = hang(maze, start).depth[goal];
  return {
    diagrams: [{ maze, marks: { [start]: 'S', [goal]: 'G' }, numbers: labels, routes }],
    table: {
      heads: ['Taken', 'Cost', 'Labels written or lowered'],
      rows: turns.map(({ cell, tied, written }) => [
        cellName(grid, cell) + (tied.length > 0 ? `\n(${names(grid, tied).sort().join(' ')})` : ''),
        `${cost[cell]}`,
        written.join(', ') || 'none',
      ]),
      isLong: true,
    },
    questions: [
      ['Which labels were lowered?', lowered.join(', ')],
      ['What is the least cost from S to G?', `${cost[goal]}`],
      ['Write down a cheapest route.', spelledOut(grid, routes)],
    ],
    isSuitable:
      lowered.length === LOWERED &&
      turns.some(({ tied }) => tied.length > 0) &&
      routes.length <= 2 &&
      routes.every((route) => route.length - 1 > fewestMoves),
  };
}

export const dijkstraSheets: SheetKind = {
  id: 'dijkstra',
  name: 'Dijkstra',
  letter: 'K',
  setupOf: (seed) => ({
    ...DEFAULT_SETUP,
    generator: 'kruskal',
    rows: 4,
    cols: 4,
    braid: 100,
    costs: true,
    solver: dijkstra.id,
    stopAtGoal: false,
    seed,
  }),
  instructions: [
    'A passage costs the number in its ring, or 1 if it has none. Label S with 0.',
    'Take the cell with the lowest label that is not yet taken. Offer each open neighbour that label plus the cost of the passage.',
    'If it has no label, write the offer in. If its label is higher, replace it. Fill in a row.',
    'When all are taken, mark a cheapest route: from G, step to the cell that offered its label.',
  ],
  tieRule:
    'Of equal labels, take the one nearest the top, then the leftmost. Under Taken, add the others in brackets.',
  measure: `16 cells, ${LOWERED} lowered labels, a tie, and a cheapest route that is not the shortest`,
  cellMillimetres: 19,
  work,
};
