import { byId, SOLVERS } from '../algorithms/catalogue';
import { oneOf } from '../formats/fields';
import { InputError } from '../formats/input-error';
import { readMaze, refuseLargeMaze } from '../formats/read-maze';
import { writeMaze } from '../formats/write-maze';
import { isMadeOfTiles } from '../formats/writers/tiles';
import { goalsIn, placeIn } from '../links/places';
import type { Maze } from '../maze/maze';
import { locate, type Goal } from '../maze/places';
import type { Cell } from '../maze/topology';
import { DEFAULT_SETUP } from '../run/setup';
import { nameOf, readInput } from './files';
import { choices } from './help';
import type { Command, Options } from './options';
import { reportOn, summaryOf } from './report';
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
  const solver = byId(SOLVERS, options.read('solver', oneOf(SOLVER_IDS), DEFAULT_SETUP.solver));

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

  const report = reportOn(marked, solver.id);
  if (options.has('json')) return print(`${JSON.stringify(report)}\n`);
  const overrides = [start && '--start overrides the start.', goals && '--goal overrides the goal.'];
  const reading = [`Read as: ${read.family}.`, read.rule, ...overrides].filter(Boolean).join(' ');
  await print(writeMaze(isMadeOfTiles(maze) ? 'tiles' : 'ascii', marked, report.path ?? []));
  await print(`\n${[reading, ...summaryOf(report, solver.name)].join('\n')}\n`);
}

export const solve: Command = {
  help: `mazewalk solve FILE|- [--solver ID] [--start CELL] [--goal CELL] [--json]
  Prints a maze with its route and a summary. The file's format is told from its content.
  --solver   ${choices(SOLVER_IDS)}; the first is the default
  --start    a cell such as a1, which is the top left
  --goal     a cell, or several with commas between them
  --json     print one JSON object instead`,
  values: ['solver', 'start', 'goal'],
  flags: ['json'],
  run,
};
