import { CellMap } from '../../graph/collections/cell-map';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import { NO_SIDE, type Side } from '../../maze/grid';
import type { Search, Trail } from '../algorithm';
import { step, type Steps } from '../step';

export function* followWall(
  maze: Maze,
  { start, isGoal }: Search,
): Steps<Trail> {
  const { grid } = maze;
  const cameFrom = new CellMap(grid.size);

  let current = start;
  const firstExit = exitAfter(maze, start, aWallOf(maze, start));
  let exit = firstExit;
  yield step('begin', start).label(0).makeCurrent();

  for (let moves = 0; !isGoal(current); moves++) {
    // The same cell and the same way out can only repeat for ever.
    const repeats = moves > 0 && current === start && exit === firstExit;
    if (repeats || exit === NO_SIDE) {
      yield step('circles').note(moves);
      return { goal: NO_CELL, cameFrom };
    }

    const next = grid.across(current, exit);
    if (next !== start && !cameFrom.has(next)) {
      cameFrom.set(next, current);
      yield step('move', next, current)
        .label(moves + 1)
        .makeCurrent();
    } else {
      yield step('move', next, current)
        .note(moves + 1)
        .makeCurrent();
    }

    const entrance = grid.sideTowards(next, current);
    exit = exitAfter(maze, next, entrance);
    current = next;
  }

  yield step('there', current);
  return { goal: current, cameFrom };
}

// A right hand slides round a cell anticlockwise, to the next open side.
function exitAfter(maze: Maze, cell: Cell, side: Side): Side {
  const sides = maze.grid.sideCount;
  for (let turn = 1; turn <= sides; turn++) {
    const next = (side - turn + sides) % sides;
    if (maze.isOpen(cell, next)) return next;
  }
  return NO_SIDE;
}

// A side to put the hand on. In the open, it begins as if from side 2.
function aWallOf(maze: Maze, cell: Cell): Side {
  const sides = maze.grid.sideCount;
  for (let turn = 1; turn <= sides; turn++) {
    if (!maze.isOpen(cell, turn % sides)) return turn % sides;
  }
  return 2;
}
