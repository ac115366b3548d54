import { twoFloods } from '../../algorithms/diameter';
import { hang } from '../../algorithms/hanging';
import { drain } from '../../maze/step';
import { makeMaze } from '../../run/journey';
import { planOf } from '../../run/plan';
import { DEFAULT_SETUP, type Setup } from '../../run/setup';
import { bestRoutes, names } from './routes';
import type { SheetContent, SheetKind } from './sheet-kind';

const [SHORTEST, LONGEST] = [70, 76];

/** The start and the goal are the ends of a longest path. */
function setupOf(seed: number): Setup {
  const setup = { ...DEFAULT_SETUP, generator: 'wilson', rows: 17, cols: 17, seed };
  const { grid, root, choose } = planOf(setup);
  const [start, ...rest] = names(grid, drain(twoFloods(makeMaze(setup), root, choose)));
  return { ...setup, start, goals: rest.slice(-1) };
}

function work(setup: Setup): SheetContent {
  const maze = makeMaze(setup);
  const { start, goals } = planOf(setup);
  const [goal] = goals.cells;
  const { depth } = hang(maze, start);
  return {
    diagrams: [{ maze, marks: { [start]: 'A', [goal]: 'B' }, routes: bestRoutes(maze, depth, goal) }],
    questions: [['How many moves does the route take?', `${depth[goal]}`]],
    isSuitable: depth[goal] >= SHORTEST && depth[goal] <= LONGEST,
  };
}

export const puzzleSheets: SheetKind = {
  id: 'puzzle',
  name: 'Puzzle',
  letter: 'P',
  setupOf,
  instructions: ['Draw the route from A to B that enters no cell twice.', 'Count its moves, not its cells.'],
  tieRule: 'None is needed: with no loops, there is only one route.',
  measure: `289 cells, and a route of ${SHORTEST} to ${LONGEST} moves`,
  cellMillimetres: 10,
  work,
};
