import { MAX_WEIGHT, nameWithAim } from '../algorithms/aim';
import { byId, SOLVERS } from '../algorithms/catalogue';
import { InputError } from '../formats/input-error';
import { readMaze, refuseLargeMaze } from '../formats/read-maze';
import { traceTableText } from '../formats/trace-text';
import { writeMaze } from '../formats/write-maze';
import { isMadeOfTiles } from '../formats/writers/tiles';
import { goalsIn, placeIn } from '../links/places';
import { readSearch } from '../links/setup-parameters';
import { ESTIMATES } from '../maze/goals';
import type { Maze } from '../maze/maze';
import { locate, type Goal } from '../maze/places';
import type { Cell } from '../maze/topology';
import { aimOf } from '../run/plan';
import { changed, DEFAULT_SETUP } from '../run/setup';
import { nameOf, readInput } from './files';
import { choices } from './help';
import type { Command, Options } from './options';
import { reportOn, summaryOf, traceData, traceOf } from './report';
import { print, UsageError, warn } from './terminal';

const SOLVER_IDS = SOLVERS.map(({ id }) => id);

function openCell(maze: Maze, place: Goal, role: string): Cell {
  const cell = locate(maze.grid, place);
  if (maze.isBlocked(cell))
    throw new InputError(`The ${role} cannot be ${maze.grid.nameOf(cell)}: it is a wall.`);
  return cell;
}

async function run(options: Options): Promise<void> {
  const [file] = options.files;
  if (file === undefined) throw new UsageError('solve needs a maze file, or - for standard input.');
  options.refuseFilesPast(1);
  const search = readSearch(options);
  const solver = byId(SOLVERS, search.solver);
  if (options.has('estimate') && !solver.aiming)
    throw new UsageError('--estimate is for --solver astar or greedy.');
  if (options.has('weight') && !solver.aiming?.takesWeight)
    throw new UsageError('--weight is for --solver astar.');

  const read = await readInput(file, refuseLargeMaze, readMaze);
  for (const warning of read.warnings) warn(`Warning: ${nameOf(file)}: ${warning}`);
  const { maze } = read;
  const start = options.read('start', placeIn(maze.grid), null);
  const goals = options.read('goal', goalsIn(maze.grid), null);
  const marked = {
    maze,
    start: start ? openCell(maze, start, 'start') : read.start,
    goals: goals ? [...new Set(goals.map((goal) => openCell(maze, goal, 'goal')))] : read.goals,
  };

  const setup = changed(DEFAULT_SETUP, {
    ...search,
    drawn: maze,
    start: maze.grid.nameOf(marked.start),
    goals: marked.goals,
  });
  const trace = options.has('trace') ? traceOf(setup) : undefined;
  const report = reportOn(maze, setup);
  if (options.has('json'))
    return print(`${JSON.stringify({ ...report, trace: trace && traceData(trace) })}\n`);
  const overrides = [start && '--start overrides the start.', goals && '--goal overrides the goal.'];
  const reading = [`Read as: ${read.family}.`, read.rule, ...overrides].filter(Boolean).join(' ');
  await print(writeMaze(isMadeOfTiles(maze) ? 'tiles' : 'ascii', marked, report.path ?? []));
  await print(`\n${[reading, ...summaryOf(report, nameWithAim(solver.name, aimOf(setup)))].join('\n')}\n`);
  if (trace) await print(`\n${traceTableText(trace)}`);
}

export const solve: Command = {
  help: `mazewalk solve FILE|- [--solver ID] [--start CELL] [--goal CELL] [--order O]
               [--estimate E] [--weight W] [--trace] [--json]
  Prints a maze with its route and a summary. The file's format is told from its content.
  --solver   ${choices(SOLVER_IDS)}; the first is the default
  --start    a cell such as a1, which is the top left
  --goal     a cell, or several with commas between them
  --order    the order in which neighbours are tried; nesw by default
  --estimate for astar and greedy: ${choices(ESTIMATES)}; the first is the default
  --weight   for astar: what its estimate is multiplied by, from 1 to ${MAX_WEIGHT}
  --trace    print the trace table too
  --json     print one JSON object instead`,
  values: ['solver', 'start', 'goal', 'order', 'estimate', 'weight'],
  flags: ['json', 'trace'],
  run,
};
