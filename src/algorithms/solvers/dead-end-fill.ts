import { CellList } from '../../maze/cell-list';
import { NO_CELL, type Cell } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { measure } from '../../maze/measures';
import { quietly, step, UNREACHED, type Steps } from '../../maze/step';
import type { Search, Solver, Trail } from '../algorithm';
import { hanging } from '../hanging';
import { counted } from '../words';
import { retrace } from './retrace';

function* fill(maze: Maze, { start, goals }: Search): Steps<Trail> {
  const remaining = maze.draft();
  const spared = new Set([start, ...goals]);
  const { size, cols } = maze.grid;
  const queue = new CellList();
  yield step.note('begin', start);

  for (let first = 0; first < size; first += cols) {
    yield step.scan('look', first, cols);
    for (let cell = first; cell < first + cols; cell++) {
      if (!maze.isDeadEnd(cell) || spared.has(cell)) continue;
      queue.push(cell);
      yield step.enlist('spot', cell);
    }
  }
  while (queue.length > 0) {
    const current = queue.shift();
    const [next] = remaining.exits(current);
    remaining.block(current);
    yield step.fill('fill', current);

    if (next !== undefined && remaining.isDeadEnd(next) && !spared.has(next)) {
      queue.push(next);
      yield step.enlist('expose', next);
    }
  }

  // Filling never cuts a route, but it leaves loops, so flood what is left.
  const { depth, parent, reached } = yield* quietly(hanging(remaining, start));
  const goal = nearest(goals, depth);
  const { loops } = measure(remaining);
  if (loops > 0) {
    yield step.finish('stuck', loops);
    for (const cell of reached) {
      yield step.move('flood', cell);
      if (cell === goal) break;
    }
  }
  if (goal === NO_CELL) yield step.finish('apart');
  else yield step.finish('left', loops);
  return { goal, cameFrom: parent };
}

function nearest(goals: readonly Cell[], depth: Int32Array): Cell {
  const reached = goals.filter((goal) => depth[goal] !== UNREACHED);
  return reached.sort((one, other) => depth[one] - depth[other])[0] ?? NO_CELL;
}

export const deadEndFill: Solver<Trail> = {
  id: 'dead-end-fill',
  name: 'Dead-end filling',
  shortName: 'Dead-end fill',
  verb: 'Fill',
  about:
    'Look from above, and fill in every dead end until none is left. Without loops, only the route remains.',
  least: 'moves',
  search: fill,
  wayBack: {
    ...retrace,
    about:
      'A flood of the cells that are left notes the one before each, and those notes give the route.',
  },
  list: { name: 'Queue', ends: 'front → back', member: 'a dead end' },
  pseudocode: [
    ['spare the start and the goal', 'begin'],
    ['look along each row', 'look'],
    ['  queue every other dead end', 'spot'],
    ['while the queue is not empty'],
    ['  fill in the front cell', 'fill'],
    ['  if that makes a dead end, queue it', 'expose'],
    ['if loops are left, flood what remains', 'stuck', 'flood'],
    ['read off the route', 'left', 'apart'],
  ],
  sentences: {
    begin: ({ cell }) =>
      `The start, ${cell}, is never filled in, and nor is a goal, even at a dead end.`,
    look: ({ step, board }) =>
      `We look along row ${board.maze.grid.row(step.cell) + 1} for cells with only one way out.`,
    stuck: ({ step }) =>
      `No dead end is left, but filling cannot remove loops: with ${counted(step.value, 'loop')} still open, a search must choose the route.`,
    flood: ({ cell }) =>
      `Filling has failed to leave one route, so a flood of what remains examines ${cell}.`,
    spot: ({ cell }) =>
      `Cell ${cell} has only one way out, so it is a dead end and joins the queue.`,
    fill: ({ cell }) =>
      `No route can pass through the dead end ${cell}, so it is filled in.`,
    expose: ({ cell }) =>
      `That leaves ${cell} with only one way out, so it is a dead end now and joins the queue.`,
    left: ({ step }) =>
      step.value === 0
        ? 'No dead end is left, and no loop either, so the route shows by itself.'
        : `Filling left ${counted(step.value, 'loop')} still open, so it took a flood to choose the route.`,
    apart: () =>
      'No dead end is left, and what remains does not join the start to a goal, so there is no route.',
  },
  moments: {
    'filled branch': ({ step, next }) =>
      step.line === 'fill' && next?.line !== 'expose',
  },
};
