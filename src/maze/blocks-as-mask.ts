import { maskWhere, type Mask } from './mask';
import { maskOf, numberInWhole } from './masked-grid';
import type { Maze } from './maze';

/** A maze that was read from tiles has only corridors between its blocked cells, and no room to carve another. */
const CELLS_FOR_EACH_LOOP = 8;

function makeMask(maze: Maze): Mask | null {
  const { grid } = maze;
  const free = grid.cells().filter((cell) => !maze.isBlocked(cell));
  if (free.length === grid.size || grid.shape === 'polar') return maskOf(grid);
  const mask = maskWhere(grid, () => true);
  const around = new Int32Array(grid.sideCount);
  let loops = 1 - free.length;
  for (const cell of free) {
    mask.isOut[numberInWhole(grid, cell)] = 0;
    for (let side = grid.listNeighbours(cell, around) - 1; side >= 0; side--)
      loops += Number(around[side] > cell && !maze.isBlocked(around[side]));
  }
  return CELLS_FOR_EACH_LOOP * loops >= free.length ? mask : maskOf(grid);
}

const masks = new WeakMap<Maze, Mask | null>();

/** A maze's own mask, with its blocked cells left out too. */
export function maskFromBlocks(maze: Maze): Mask | null {
  if (!masks.has(maze)) masks.set(maze, makeMask(maze));
  return masks.get(maze) ?? null;
}
