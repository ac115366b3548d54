import { CellList } from '../../maze/cell-list';
import { NO_CELL, type Cell } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { step, UNREACHED, type Steps } from '../../maze/step';
import type { Search, Solver, Trail } from '../algorithm';
import { counted, numeral } from '../words';
import { retrace } from './retrace';

function* search(maze: Maze, { start, goals, order }: Search): Steps<Trail> {
  const distance = new Int32Array(maze.grid.size).fill(UNREACHED);
  const cameFrom = new Int32Array(maze.grid.size).fill(NO_CELL);
  // 0 for the start's flood, and 1 for the goal's.
  const side = new Uint8Array(maze.grid.size);
  // The floods share one queue, so they take turns, a layer each.
  const frontier = new CellList();
  const waiting = [0, 0];
  const reach = (cell: Cell, moves: number, flood: number): void => {
    distance[cell] = moves;
    side[cell] = flood;
    frontier.push(cell);
    waiting[flood]++;
  };

  reach(start, 0, 0);
  yield step.source('begin', start);
  if (goals.includes(start)) {
    yield step.note('same', start);
    return { goal: start, cameFrom };
  }
  for (const goal of new Set(goals)) {
    reach(goal, 0, 1);
    yield step.seed('goal', goal);
  }

  while (waiting[0] > 0 && waiting[1] > 0) {
    const current = frontier.shift();
    waiting[side[current]]--;
    yield step.visit('take', current, distance[current]);

    for (const next of maze.exits(current, order)) {
      if (distance[next] === UNREACHED) {
        reach(next, distance[current] + 1, side[current]);
        cameFrom[next] = current;
        yield step.discover('discover', next, current, distance[next]);
      } else if (side[next] !== side[current]) {
        yield step.note('meet', current, next);
        const ends = side[next] ? [current, next] : [next, current];
        return { goal: join(cameFrom, ends), cameFrom };
      }
    }
  }
  yield step.finish('dry');
  return { goal: NO_CELL, cameFrom };
}

// Turns the goal's half round, so that it too leads back to the start.
function join(cameFrom: Int32Array, [before, cell]: Cell[]): Cell {
  while (cell !== NO_CELL) {
    const onward = cameFrom[cell];
    cameFrom[cell] = before;
    [before, cell] = [cell, onward];
  }
  return before;
}

export const bidirectional: Solver<Trail> = {
  id: 'bidirectional',
  name: 'Bidirectional BFS',
  shortName: 'Two-way BFS',
  verb: 'Flood',
  about:
    'Flood from the start and from the goal, a layer each in turn, until the two meet. Each has only half as far to go.',
  least: 'moves',
  search,
  wayBack: retrace,
  list: { name: 'Queue', ends: 'front → back', member: 'frontier' },
  pseudocode: [
    ['queue = [start], at distance 0', 'begin', 'same'],
    ['add the goal too, at distance 0', 'goal'],
    ['while both floods have cells waiting', 'dry'],
    ['  current = take the front cell', 'take'],
    ['  for each neighbour'],
    ['    if new, number it and queue it', 'discover'],
    ["    if it is the other flood's, stop", 'meet'],
  ],
  sentences: {
    begin: ({ cell }) =>
      `One flood begins at the start, ${cell}, which gets distance 0 and joins the queue.`,
    same: ({ cell }) =>
      `The start, ${cell}, is also a goal, so the floods have met already.`,
    goal: ({ cell }) =>
      `The other flood begins at the goal, ${cell}, which also gets distance 0 and joins the queue.`,
    take: ({ step, board, cell }) =>
      `Cell ${cell}, at distance ${numeral(step.value)} from the ${board.isFromGoal(step.cell) ? 'goal' : 'start'}, is at the front, so it leaves the queue.`,
    discover: ({ step, board, cell, other }) =>
      `Cell ${cell} is new and one move past ${other}, so it joins the ${board.isFromGoal(step.cell) ? 'goal' : 'start'}'s flood at distance ${numeral(step.value)}.`,
    meet: ({ step, board, cell, other }) => {
      const [near, far] = [
        board.distance[step.cell],
        board.distance[step.other],
      ];
      return `The floods meet between ${cell} and ${other}, so a shortest route takes ${numeral(near)} + 1 + ${numeral(far)} = ${counted(near + 1 + far, 'move')}.`;
    },
    dry: () =>
      'One flood has run out of cells without meeting the other, so there is no route.',
  },
};
