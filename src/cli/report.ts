import { byId, SEARCHES, SOLVERS } from '../algorithms/catalogue';
import { twoFloods } from '../algorithms/diameter';
import { findDiameter } from '../algorithms/exact-diameter';
import { resultOf, watchSteps, type Recorder } from '../algorithms/step';
import { sizeInWords, termsOf } from '../algorithms/terms';
import { counted, formatNumber } from '../algorithms/words';
import { InputError } from '../formats/input-error';
import { hasText } from '../formats/writers/write-maze';
import { routeCost } from '../graph/costs';
import { NO_CELL, type Cell } from '../graph/graph';
import { finish } from '../graph/job';
import { isTree, measure, type Measures } from '../graph/measures';
import { isGraph, rowsAndCols, type GridOrGraph, type MazeOrGraph } from '../maze/maze-or-graph';
import { planOf } from '../run/plan';
import { gridOf, type Setup } from '../run/setup';
import { solveMaze } from '../run/solve-maze';
import { MAX_STEPS } from '../run/timeline';
import { tableOfSearch, whyNoTable, type TraceTable } from '../run/trace-table';

/** What `solve --json` prints. */
export interface Report extends Measures {
  rows: number;
  cols: number;
  /** The names of a graph's vertices. */
  names?: string[];
  start: Cell;
  goals: readonly Cell[];
  path: Cell[] | null;
  distance: number | null;
  cost: number | null;
  twoPass: number;
  diameter: number | null;
}

/** The faulty solvers that lessons study can run for ever on a maze with loops. */
function limitSteps(): Recorder {
  let count = 0;
  return watchSteps(() => {
    if (++count > MAX_STEPS)
      throw new InputError(
        `The search passed the limit of ${formatNumber(MAX_STEPS)} steps. Try --solver bfs.`,
      );
  });
}

export function makeReport(maze: MazeOrGraph, setup: Setup): Report {
  const plan = planOf(setup);
  const { grid, start } = plan;
  const measures = measure(maze);
  const path = finish(solveMaze(maze, byId(SEARCHES, setup.solver), plan, limitSteps()));
  const twoPass = resultOf(twoFloods(maze, start)).length - 1;
  return {
    ...rowsAndCols(grid),
    names: isGraph(grid) ? grid.names : undefined,
    ...measures,
    start,
    goals: plan.goals.cells,
    path,
    distance: path && path.length - 1,
    cost: path && routeCost(maze, path),
    twoPass,
    diameter: isTree(measures) ? twoPass : finish(findDiameter(maze, measures)),
  };
}

export function traceTableOf(setup: Setup): TraceTable {
  const unsupported = whyNoTable(gridOf(setup), byId(SOLVERS, setup.solver));
  if (unsupported) throw new InputError(unsupported);
  return tableOfSearch(setup);
}

/** What `solve --trace --json` adds. */
export function traceJson({ rows }: TraceTable): object[] {
  return rows.map(({ taken, changes, waiting }) => ({
    taken: taken?.cell ?? null,
    changes: changes.map(({ cell, label, parent }) => ({
      cell,
      label,
      parent: parent === NO_CELL ? null : parent,
    })),
    waiting: waiting.cells.map(({ cell }) => cell),
    omitted: waiting.omitted,
  }));
}

/** The report for people, a sentence a line. */
export function summaryOf(report: Report, grid: GridOrGraph, solverName: string): string[] {
  const { rows, cols, start, goals, path, cost, twoPass, diameter } = report;
  const name = (cell: Cell): string => grid.nameOf(cell);
  const terms = termsOf(grid);
  const counts = [
    counted(report.cells, terms.cell),
    counted(report.passages, terms.passage),
    counted(report.components, 'component'),
    counted(report.loops, 'loop'),
    counted(report.deadEnds, 'dead end'),
  ];
  const costText = cost === null || cost === report.distance ? '' : `, at a cost of ${formatNumber(cost)}`;
  const route = path
    ? `${counted(path.length - 1, 'move')} from ${name(start)} to ${name(path[path.length - 1])}${costText}`
    : `no route found from ${name(start)} to ${goals.length > 1 ? 'any goal' : name(goals[0])}`;
  return [
    `Size: ${!isGraph(grid) ? `${hasText(grid) ? `${rows} by ${cols}` : sizeInWords(grid)}, with ` : ''}${counts.join(', ')}.`,
    `${solverName}: ${route}.`,
    ...(path && !hasText(grid) ? [`Route: ${path.map(name).join(', ')}.`] : []),
    diameter === null
      ? `Diameter: at least ${counted(twoPass, 'move')}. With loops, this maze is too large to find it exactly.`
      : `Diameter: ${counted(diameter, 'move')}${diameter === twoPass ? '' : `, where two floods give ${formatNumber(twoPass)}`}.`,
  ];
}
