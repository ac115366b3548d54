import { DisjointSets } from '../../maze/disjoint-sets';
import { EAST, NO_CELL, SOUTH, type Cell, type Grid } from '../../maze/grid';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';
import { counted, numeral } from '../words';

function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const sets = new DisjointSets(grid.size);
  const walls = random.shuffle(innerWalls(grid));
  yield step.hold('shuffle', walls.length);

  for (const wall of walls) {
    if (sets.sizeOf(0) === grid.size) break;
    const cell = wall >> 1;
    const neighbour = beyond(grid, wall);
    if (sets.together(cell, neighbour)) {
      yield step.refuse('skip', cell, neighbour);
    } else {
      sets.merge(cell, neighbour);
      maze.link(cell, neighbour);
      yield step.merge('join', cell, neighbour);
    }
  }
}

// Wall 2n is east of cell n, and wall 2n + 1 is south of it.
function beyond(grid: Grid, wall: number): Cell {
  return grid.neighbour(wall >> 1, wall % 2 ? SOUTH : EAST);
}

function innerWalls(grid: Grid): Int32Array {
  const walls = new Int32Array(2 * grid.size - grid.rows - grid.cols);
  for (let wall = 0, count = 0; count < walls.length; wall++) {
    if (beyond(grid, wall) !== NO_CELL) walls[count++] = wall;
  }
  return walls;
}

export const kruskal: MazeGenerator = {
  id: 'kruskal',
  name: 'Kruskal',
  about:
    'Try the walls in random order, and open each one that parts two different sets. Small sets merge into one.',
  carve,
  holds: 'walls',
  pseudocode: [
    ['give each cell a set; shuffle the walls', 'shuffle'],
    ['for each wall, until one set is left'],
    ['  if both sides are in one set, skip it', 'skip'],
    ['  else open it, and merge the two sets', 'join'],
  ],
  sentences: {
    shuffle: ({ step }) =>
      `Every cell begins in a set of its own, and the list of ${counted(step.value, 'inner wall')} is shuffled.`,
    skip: ({ cell, other }) =>
      `Cells ${cell} and ${other} are in the same set, so opening their wall would make a loop, and it stays.`,
    join: ({ step, board, cell, other }) =>
      `Cells ${cell} and ${other} were in different sets, so their wall falls and the two become one set of ${numeral(board.sets?.sizeOf(step.cell) ?? 0)}.`,
  },
  moments: { 'skipped wall': ({ step }) => step.line === 'skip' },
};
