import { least } from 'd3-array';
import { CellMap } from '../graph/collections/cell-map';
import type { Numbers } from '../graph/collections/numbers';
import { NO_CELL, UNREACHED, type Cell, type Graph } from '../graph/graph';
import { finish, type Job } from '../graph/job';
import { everywhereFrom } from './algorithm';
import { bfs } from './solvers/bfs';
import { Action, watchSteps } from './step';

/** What a flood from one cell, the root, finds. Cells that no route reaches have depth UNREACHED. */
export interface BfsTree {
  depth: Numbers;
  parent: CellMap;
  /** Nearest first. */
  reached: Cell[];
}

export function bfsTree(graph: Graph, root: Cell): BfsTree {
  return finish(bfsTreeJob(graph, root));
}

export function* bfsTreeJob(graph: Graph, root: Cell): Job<BfsTree> {
  const parent = new CellMap(graph.size);
  const reached: Cell[] = [];
  const record = watchSteps((step) => {
    if (!step.does(Action.label)) return;
    parent.set(step.cell, step.other);
    reached.push(step.cell);
  });
  const { distance } = yield* record(bfs(graph, everywhereFrom(root)));
  return { depth: distance.values, parent, reached };
}

/** The first of the least deep, or NO_CELL if none is reached. */
export function nearestOf({ depth }: BfsTree, cells: readonly Cell[]): Cell {
  return (
    least(
      cells.filter((cell) => depth[cell] !== UNREACHED),
      (cell) => depth[cell],
    ) ?? NO_CELL
  );
}

/** From a cell up to the root, both included. */
export function pathToRoot({ parent }: BfsTree, cell: Cell): Cell[] {
  const cells = [];
  for (; cell !== NO_CELL; cell = parent.get(cell)) cells.push(cell);
  return cells;
}
