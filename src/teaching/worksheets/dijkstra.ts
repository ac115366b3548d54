import { everywhereFrom } from '../../algorithms/algorithm';
import { hang } from '../../algorithms/hanging';
import { dijkstra } from '../../algorithms/solvers/dijkstra';
import { cheapestFirst } from '../../algorithms/solvers/dijkstra.explain';
import type { Cell } from '../../graph/graph';
import { finish } from '../../graph/job';
import { makeMaze } from '../../run/making';
import { planOf } from '../../run/plan';
import { DEFAULT_SETUP, type Setup } from '../../run/setup';
import { bestRoutes, names, spelledOut } from './routes';
import type { SheetContent, SheetKind } from './sheet-kind';
import { watchBoard } from './watching';

const LOWERED = 2;

function work(setup: Setup): SheetContent {
  const maze = makeMaze(setup);
  const { grid, start, goals } = planOf(setup);
  /** Each cell's labels, oldest first. */
  const labels = Array.from({ length: grid.size }, (): number[] => []);
  const lowered: string[] = [];
  const turns: { cell: Cell; tied: Cell[]; written: string[] }[] = [];
  const record = watchBoard(maze, ({ name, cell, value }, board) => {
    if (name === 'take') {
      turns.push({
        cell,
        tied: [...board.list.view()].filter((other) => board.distance[other] === value),
        written: [],
      });
    } else if (name !== 'empty') {
      if (name === 'lower') lowered.push(`${grid.nameOf(cell)} from ${board.oldDistance} to ${value}`);
      turns.at(-1)?.written.push(`${grid.nameOf(cell)} = ${value}`);
      labels[cell].push(value);
    }
  });
  finish(record(dijkstra(maze, everywhereFrom(start))));

  const cost = labels.map((written) => written[written.length - 1]);
  const [goal] = goals.cells;
  const routes = bestRoutes(maze, cost, goal);
  const fewestMoves = hang(maze, start).depth[goal];
  return {
    diagrams: [{ maze, marks: { [start]: 'S', [goal]: 'G' }, numbers: labels, routes }],
    tables: [
      {
        heads: ['Taken', 'Cost', 'Labels written or lowered'],
        rows: turns.map(({ cell, tied, written }) => [
          grid.nameOf(cell) + (tied.length > 0 ? `\n(${names(grid, tied).sort().join(' ')})` : ''),
          `${cost[cell]}`,
          written.join(', ') || 'none',
        ]),
        isLong: true,
      },
    ],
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
    solver: cheapestFirst.id,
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
