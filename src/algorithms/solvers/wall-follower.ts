import {
  DIRECTIONS,
  NO_CELL,
  type Cell,
  type Direction,
} from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { step, type Steps } from '../../maze/step';
import type { Search, Solver, Trail } from '../algorithm';
import { counted } from '../words';
import { retrace } from './retrace';

// Right, straight on, left and back, in quarter turns clockwise.
const TURNS = [1, 0, 3, 2];

function turned(heading: number, turn: number): Direction {
  return ((heading + turn) % 4) as Direction;
}

function rightmostExit(
  maze: Maze,
  cell: Cell,
  heading: number,
): Direction | undefined {
  return TURNS.map((turn) => turned(heading, turn)).find((way) =>
    maze.isOpen(cell, way),
  );
}

function* follow(maze: Maze, { start, goals }: Search): Steps<Trail> {
  const cameFrom = new Int32Array(maze.grid.size).fill(NO_CELL);
  const wanted = new Set(goals);
  // Face so that there is a wall on the right, if the start has one.
  const facing = DIRECTIONS.find((way) => !maze.isOpen(start, turned(way, 1)));
  const firstExit = rightmostExit(maze, start, facing ?? 0);
  let [current, heading] = [start, firstExit];
  yield step.roam('begin', start, NO_CELL, 0);

  for (let moves = 0; !wanted.has(current); moves++) {
    // The same cell and the same way out can only repeat for ever.
    const repeats = moves > 0 && current === start && heading === firstExit;
    if (repeats || heading === undefined) {
      yield step.finish('circles', moves);
      return { goal: NO_CELL, cameFrom };
    }
    const next = maze.grid.beyond(current, heading);
    if (next !== start && cameFrom[next] === NO_CELL) cameFrom[next] = current;
    yield step.roam('move', next, current, moves + 1);
    [current, heading] = [next, rightmostExit(maze, next, heading)];
  }
  yield step.note('there', current);
  return { goal: current, cameFrom };
}

export const wallFollower: Solver<Trail> = {
  id: 'wall-follower',
  name: 'Wall follower',
  shortName: 'Wall follower',
  verb: 'Follow',
  about:
    'Keep your right hand on the wall, and walk. It needs no map, but with loops it can circle for ever.',
  search: follow,
  wayBack: {
    ...retrace,
    about:
      'The walker needs no notes, but we kept them: where each cell was first entered from. That gives its route without the detours.',
  },
  numbers: 'move number',
  pseudocode: [
    ['put your right hand on a wall', 'begin'],
    ['until you are at the goal', 'there'],
    ['  if the walk is repeating, give up', 'circles'],
    ['  go right, or else ahead, left or back', 'move'],
  ],
  sentences: {
    begin: ({ cell }) =>
      `The walker stands on the start, ${cell}, and will always take the rightmost way out.`,
    move: ({ step, previous, board, cell, other, heading }) => {
      const { grid } = board.maze;
      const way = heading(step.other, step.cell);
      if (!previous || previous.other === NO_CELL)
        return `The walker sets off ${way} from ${other}, to ${cell}.`;
      const turn =
        grid.directionTo(step.other, step.cell) -
        grid.directionTo(previous.other, previous.cell);
      const why = [
        'has a wall on its right, so it goes straight on',
        'has an opening on its right, so it turns right',
        'is in a dead end, so it turns back',
        'has walls on its right and ahead, so it turns left',
      ][(turn + 4) % 4];
      return `At ${other} the walker ${why}, ${way} to ${cell}.`;
    },
    there: ({ previous, cell }) =>
      `The walker has reached the goal, ${cell}, after ${counted(previous?.value ?? 0, 'move')}.`,
    circles: ({ step, findings }) => {
      if (step.value === 0)
        return 'The start is walled in on every side, so there is no route.';
      const lap = `After ${counted(step.value, 'move')} the walker is back where it began, and would circle for ever`;
      return findings.best
        ? `${lap}: a route exists, dotted here, but not along this wall.`
        : `${lap}: there is no route.`;
    },
  },
  moments: {
    'dead end': ({ step, next }) =>
      step.line === 'move' && next?.line === 'move' && next.cell === step.other,
  },
};
