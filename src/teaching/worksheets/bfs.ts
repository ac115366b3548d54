import { bfs } from '../../algorithms/solvers/bfs';
import type { Cell } from '../../maze/grid';
import { cellName } from '../../maze/places';
import { drain, UNREACHED } from '../../maze/step';
import { makeMaze } from '../../run/journey';
import { DEFAULT_SETUP, planOf, type Setup } from '../../run/setup';
import { bestRoutes, names, spelledOut } from './routes';
import type { SheetContent, SheetKind } from './sheet-kind';

const MOVES = 9;
const LONGEST_QUEUE = 4;

function work(setup: Setup): SheetContent {
  const maze = drain(makeMaze(setup));
  const plan = planOf(setup);
  const { grid, start, goals } = plan;
  const distance = new Int32Array(grid.size).fill(UNREACHED);
  const turns: { cell: Cell; queue: Cell[] }[] = [];
  let queue: Cell[] = [];
  for (const { kind, cell } of bfs(maze, plan, distance)) {
    if (kind === 'visit') turns.push({ cell, queue: (queue = queue.slice(1)) });
    if (kind === 'discover') queue.push(cell);
  }
  const [goal] = goals;
  const routes = bestRoutes(maze, distance, goal);
  return {
    diagrams: [
      { maze, marks: { [start]: 'S', [goal]: 'G' }, numbers: [...distance].map((n) => [n]), routes },
    ],
    table: {
      heads: ['Leaves', 'Distance', 'Queue afterwards, front first'],
      rows: turns.map(({ cell, queue }) => [
        cellName(grid, cell),
        `${distance[cell]}`,
        names(grid, queue).join(' ') || 'empty',
      ]),
      isLong: true,
    },
    questions: [
      ['How many moves is a shortest route from S to G?', `${distance[goal]}`],
      ['Write down a shortest route.', spelledOut(grid, routes)],
    ],
    isSuitable:
      distance[goal] === MOVES &&
      routes.length === 2 &&
      turns.every(({ queue }) => queue.length <= LONGEST_QUEUE),
  };
}

export const bfsSheets: SheetKind = {
  id: 'bfs',
  name: 'Breadth-first search',
  letter: 'B',
  setupOf: (seed) => ({
    ...DEFAULT_SETUP,
    generator: 'kruskal',
    rows: 4,
    cols: 5,
    braid: 50,
    stopAtGoal: false,
    seed,
  }),
  instructions: [
    'Write 0 in S. The queue holds only S.',
    'Take the front cell. Each open neighbour with no number gets one more than that cell, and joins the back. Fill in a row of the table.',
    'Go on, past G, until the queue is empty.',
    'Count down from G to S, and mark the route.',
  ],
  tieRule:
    'Try neighbours in the order north (up), east, south, west. Counting down, either of two equal numbers is right.',
  measure: `20 cells, two shortest routes of one fixed length, and at most ${LONGEST_QUEUE} cells in the queue`,
  cellMillimetres: 15,
  work,
};
