import { CellHeap } from '../../maze/cell-heap';
import { NO_CELL, type Cell, type Grid } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { movesToNearest } from '../../maze/nearest';
import { step, UNREACHED, type Steps } from '../../maze/step';
import type {
  Explanation,
  Rating,
  Scene,
  Search,
  Solver,
  Trail,
} from '../algorithm';
import { numeral } from '../words';
import { describeExhaustion } from './outcome';
import { retrace } from './retrace';

function* bestFirst(
  maze: Maze,
  { start, goals, order, stopAtGoal, heap }: Search,
  priority: (cell: Cell, cost: number) => number,
): Steps<Trail> {
  const cost = new Int32Array(maze.grid.size).fill(UNREACHED);
  const cameFrom = new Int32Array(maze.grid.size).fill(NO_CELL);
  // A heap. Of equal priorities, the first in reading order wins.
  const frontier = heap ?? new CellHeap(maze.grid);
  const wanted = new Set(goals);
  let goal = NO_CELL;
  cost[start] = 0;
  frontier.offer(start, priority(start, 0));
  yield step.offer('begin', start, NO_CELL, 0);

  while (frontier.length > 0) {
    const current = frontier.takeLowest();
    yield step.extract('take', current, cost[current]);

    if (goal === NO_CELL && wanted.has(current)) {
      goal = current;
      if (stopAtGoal) {
        yield step.note('arrive', goal);
        return { goal, cameFrom };
      }
    }
    for (const next of maze.exits(current, order)) {
      const total = cost[current] + maze.cost(current, next);
      const isNew = cost[next] === UNREACHED;
      const isBetter =
        frontier.has(next) &&
        priority(next, total) < priority(next, cost[next]);
      if (!isNew && !isBetter) continue;
      cost[next] = total;
      cameFrom[next] = current;
      frontier.offer(next, priority(next, total));
      if (isNew) yield step.offer('discover', next, current, total);
      else yield step.offer('lower', next, current, total);
    }
  }
  yield step.finish('empty');
  return { goal, cameFrom };
}

/** With more, a table is quicker than measuring to each. */
const FEW_GOALS = 16;

/** The moves to the nearest goal if there were no walls: never too high. */
export function estimate(
  grid: Grid,
  cell: Cell,
  goals: readonly Cell[],
): number {
  if (goals.length > FEW_GOALS) return movesToNearest(grid, goals)[cell];
  let least = Infinity;
  for (const goal of goals)
    least = Math.min(least, grid.movesApart(cell, goal));
  return least;
}

/** Every estimate is less than this, so a fraction of it can break ties. */
export const ESTIMATE_LIMIT = 2 ** 12;

interface Ranking extends Pick<
  Solver,
  'id' | 'name' | 'shortName' | 'about' | 'least' | 'canGoOn'
> {
  rating: NonNullable<Explanation['rating']>;
  /** What the heap hands out, and its tie rule. */
  lowest: string;
  ties: string;
  /** A rating in words. */
  say(rating: Rating): string;
  /** Its ranks take no account of cost, so none is ever lowered. */
  ignoresCost?: boolean;
}

/** Dijkstra, A* and greedy search differ only in how they rank a waiting cell. */
export function rankedSolver({
  lowest,
  ties,
  say,
  ignoresCost,
  ...solver
}: Ranking): Solver<Trail> {
  const rate = solver.rating.of;
  const rated = ({ step, board, goals }: Scene): string =>
    say(rate(board.maze.grid, step.cell, step.value, goals));
  const sum = ({ step, board }: Scene): string =>
    `${numeral(board.distance[step.other])} + ${board.maze.cost(step.cell, step.other)} = ${numeral(step.value)}`;

  return {
    ...solver,
    files: [solver.id, 'best-first'],
    verb: 'Search',
    numbers: 'cost',
    search: (maze, search) =>
      bestFirst(
        maze,
        { ...search, stopAtGoal: search.stopAtGoal || !solver.canGoOn },
        (cell, cost) => rate(maze.grid, cell, cost, search.goals).rank,
      ),
    wayBack: retrace,
    list: { name: 'Heap', ends: `lowest first; ${ties}`, member: 'frontier' },
    pseudocode: [
      [
        ignoresCost ? 'heap = [start]' : 'cost[start] = 0; heap = [start]',
        'begin',
      ],
      ['while the heap is not empty', 'empty'],
      [`  current = take the lowest ${lowest}`, 'take'],
      ['  if it is the goal, stop', 'arrive'],
      ['  for each neighbour not yet taken'],
      ...(ignoresCost
        ? ([['    if it is new, add it to the heap', 'discover']] as const)
        : ([
            ["    total = cost[current] + the passage's"],
            ['    if it is new, add it at that cost', 'discover'],
            ['    if total is less, lower its cost', 'lower'],
          ] as const)),
    ],
    sentences: {
      begin: ({ cell }) =>
        `The search begins at the start, ${cell}, which is the only cell in the heap.`,
      take: (scene) =>
        `Cell ${scene.cell} leaves the heap, because no waiting cell has a lower ${lowest}: ${rated(scene)}.`,
      discover: (scene) =>
        ignoresCost
          ? `Cell ${scene.cell} is new, so it joins the heap with ${rated(scene)}, its moves to the goal if there were no walls.`
          : `Cell ${scene.cell} is new: by way of ${scene.other} it costs ${sum(scene)}, and it joins the heap${lowest === 'cost' ? '' : ` with ${rated(scene)}`}.`,
      lower: (scene) =>
        `By way of ${scene.other}, cell ${scene.cell} costs ${sum(scene)}, which is less than before, so its cost is lowered.`,
      arrive: ({ step, board, cell }) =>
        `The goal, ${cell}, has left the heap, so the search stops with a route that costs ${numeral(board.distance[step.cell])}.`,
      empty: (scene) => describeExhaustion(scene, 'heap'),
    },
    moments: { 'lowered label': ({ step }) => step.line === 'lower' },
  };
}
