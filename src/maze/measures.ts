import { DisjointSets } from '../graph/collections/disjoint-sets';
import { adjacentTo, UNREACHED, type Cell, type Graph } from '../graph/graph';
import { finish, inPieces, type Job } from '../graph/job';
import type { Maze } from './maze';

export interface Measures {
  /** Those that are not blocked. */
  cells: number;
  passages: number;
  components: number;
  loops: number;
  deadEnds: number;
}

/** Calls back once for each passage, with its lower numbered cell first. That cell is from `from` up to `to`. */
export function forEachPassage(
  maze: Maze,
  visit: (cell: Cell, neighbour: Cell) => void,
  from = 0,
  to = maze.grid.size,
): void {
  const { grid } = maze;
  for (let cell = from; cell < to; cell++) {
    for (let side = 0; side < grid.sideCount; side++) {
      if (grid.beyond(cell, side) > cell && maze.isOpen(cell, side)) visit(cell, grid.beyond(cell, side));
    }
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
      const [next] = core.neighbours(cell);
      core.unlink(cell, next);
      cell = next;
    }
  }
  return [...maze.grid.cells()].filter((cell) => core.exitCount(cell) > 0);
}

/** It takes no notice of which way an edge goes. */
export function* measuring(graph: Graph & { isBlocked?(cell: Cell): boolean }): Job<Measures> {
  const regions = new DisjointSets(graph.size);
  const measures = { cells: 0, passages: 0, components: 0, loops: 0, deadEnds: 0 };
  yield* inPieces(graph.size, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      const adjacent = adjacentTo(graph, cell);
      if (!graph.isBlocked?.(cell)) measures.cells++;
      if (adjacent.length === 1) measures.deadEnds++;
      for (const other of adjacent) {
        if (other < cell) continue;
        measures.passages++;
        if (!regions.merge(cell, other)) measures.loops++;
      }
    }
  });
  return { ...measures, components: measures.cells - measures.passages + measures.loops };
}

export function measure(maze: Maze): Measures {
  return finish(measuring(maze));
}

/** Connected and without loops: exactly one route joins any two cells. */
export function isTree({ components, loops }: Measures): boolean {
  return components === 1 && loops === 0;
}

/** The cells with the greatest distance, in reading order. */
export function farthestCells(distance: ArrayLike<number>): Cell[] {
  let greatest = UNREACHED;
  for (let cell = 0; cell < distance.length; cell++) greatest = Math.max(greatest, distance[cell]);
  const farthest = [];
  for (let cell = 0; cell < distance.length; cell++) if (distance[cell] === greatest) farthest.push(cell);
  return farthest;
}
