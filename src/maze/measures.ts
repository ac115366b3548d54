import { DisjointSets } from './disjoint-sets';
import { EAST, SOUTH, type Cell } from './grid';
import type { Maze } from './maze';

export interface Measures {
  /** Those that are not blocked. */
  cells: number;
  passages: number;
  components: number;
  loops: number;
  deadEnds: number;
}

/** Calls back once for each passage, with its lower numbered cell first. */
export function forEachPassage(maze: Maze, visit: (cell: Cell, neighbour: Cell) => void): void {
  const { grid } = maze;
  for (let cell = 0; cell < grid.size; cell++) {
    if (maze.isOpen(cell, EAST)) visit(cell, grid.beyond(cell, EAST));
    if (maze.isOpen(cell, SOUTH)) visit(cell, grid.beyond(cell, SOUTH));
  }
}

export function deadEnds(maze: Maze): Cell[] {
  const found: Cell[] = [];
  for (let cell = 0; cell < maze.grid.size; cell++) if (maze.isDeadEnd(cell)) found.push(cell);
  return found;
}

/** The cells on loops, and on corridors between loops: what is left when dead ends are cut back for good. */
export function loopedCells(maze: Maze): Cell[] {
  const core = maze.draft();
  for (let cell of deadEnds(maze)) {
    while (core.isDeadEnd(cell)) {
      const [next] = core.exits(cell);
      core.unlink(cell, next);
      cell = next;
    }
  }
  return Array.from({ length: maze.grid.size }, (_, cell) => cell).filter((cell) => core.exitCount(cell) > 0);
}

export function measure(maze: Maze): Measures {
  let cells = 0;
  for (let cell = 0; cell < maze.grid.size; cell++) if (!maze.isBlocked(cell)) cells++;

  const regions = new DisjointSets(maze.grid.size);
  let passages = 0;
  let loops = 0;
  forEachPassage(maze, (cell, neighbour) => {
    passages++;
    if (!regions.merge(cell, neighbour)) loops++;
  });
  return { cells, passages, components: cells - passages + loops, loops, deadEnds: deadEnds(maze).length };
}

/** Connected and without loops: exactly one route joins any two cells. */
export function isTree({ components, loops }: Measures): boolean {
  return components === 1 && loops === 0;
}
