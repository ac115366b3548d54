import { range } from 'd3-array';
import { CellSet } from './collections/cell-set';
import { DisjointSets } from './collections/disjoint-sets';
import { adjacentTo, UNREACHED, withoutCells, type Cell, type Graph } from './graph';
import { finish, inSlices, type Job } from './job';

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
  graph: Graph,
  visit: (cell: Cell, neighbour: Cell) => void,
  from = 0,
  to = graph.size,
): void {
  for (let cell = from; cell < to; cell++)
    for (const other of adjacentTo(graph, cell)) if (other > cell) visit(cell, other);
}

export function isDeadEnd(graph: Graph, cell: Cell): boolean {
  return adjacentTo(graph, cell).length === 1;
}

export function deadEnds(graph: Graph): Cell[] {
  return range(graph.size).filter((cell) => isDeadEnd(graph, cell));
}

/** The cells on loops, and on corridors between loops: what is left when dead ends are cut back for good. */
export function loopedCells(graph: Graph): Cell[] {
  const cut = new CellSet(graph.size);
  const core = withoutCells(graph, cut.has);
  for (let cell of deadEnds(graph)) {
    while (isDeadEnd(core, cell)) {
      const [next] = adjacentTo(core, cell);
      cut.add(cell);
      cell = next;
    }
  }
  return range(graph.size).filter((cell) => adjacentTo(core, cell).length > 0);
}

/** It takes no notice of which way an edge goes. */
export function* measureJob(graph: Graph & { isBlocked?(cell: Cell): boolean }): Job<Measures> {
  const regions = new DisjointSets(graph.size);
  const measures = { cells: 0, passages: 0, components: 0, loops: 0, deadEnds: 0 };
  yield* inSlices(graph.size, (from, to) => {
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

export function measure(graph: Graph): Measures {
  return finish(measureJob(graph));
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
