import { everywhereFrom } from '../../algorithms/algorithm';
import { hang } from '../../algorithms/hanging';
import { bfs } from '../../algorithms/solvers/bfs';
import type { Cell } from '../../graph/graph';
import { finish } from '../../graph/job';
import { makeMaze } from '../../run/making';
import { planOf } from '../../run/plan';
import { DEFAULT_SETUP, type Setup } from '../../run/setup';
import { bestRoutes, names, spelledOut } from './routes';
import type { SheetContent, SheetKind } from './sheet-kind';
import { watchBoard } from './watching';

const MOVES = 9;
const LONGEST_QUEUE = 4;

function work(setup: Setup): SheetContent {
  const maze = makeMaze(setup);
  const { grid, start, goals } = planOf(setup);
  const turns: { cell: Cell; queue: Cell[] }[] = [];
  const record = watchBoard(maze, (step, board) => {
    if (step.name === 'take') turns.push({ cell: step.cell, queue: [] });
    if (turns.length > 0) turns[turns.length - 1].queue = [...board.list.view()];
  });
  finish(record(bfs(maze, everywhereFrom(start))));

  const distance = hang(maze, start).depth;
  const [goal] = goals.cells;
  const routes = bestRoutes(maze, distance, goal);
  return {
    diagrams: [
      { maze, marks: { [start]: 'S', [goal]: 'G' }, numbers: [...distance].map((n) => [n]), routes },
    ],
    tables: [
      {
        heads: ['Leaves', 'Distance', 'Queue afterwards, front first'],
        rows: turns.map(({ cell, queue }) => [
          grid.nameOf(cell),
          `${distance[cell]}`,
          names(grid, queue).join(' ') || 'empty',
        ]),
        isLong: true,
      },
    ],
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
