import { range } from 'd3-array';
import { graphDiagram, mazeDiagram } from '../../drawing/paper/diagrams';
import { NO_CELL } from '../../graph/graph';
import type { MazeOrGraph } from '../../maze/maze-or-graph';
import { DEFAULT_SETUP, type Setup } from '../../run/setup';
import { inColumns, tiesInRow, type ColumnEntry, type LabelChange } from '../../run/trace-table';
import { smallGraphSetup } from '../small-graph';
import { WorkedSearch } from './search';
import { names, type SheetContent, type SheetKind } from './sheet-kind';

const LOWERED = 2;
const VERTICES = 7;

function loweredLabels({ table }: WorkedSearch): LabelChange[] {
  return table.rows.flatMap(({ changes }) => changes).filter(({ was }) => was !== undefined);
}

function isSuitable(search: WorkedSearch): boolean {
  return loweredLabels(search).length === LOWERED && search.routes.length <= 2 && search.hasShorterRoute;
}

function mazeContent(setup: Setup): SheetContent {
  const search = new WorkedSearch(setup);
  const { maze, table, takingRows } = search;
  const rows = takingRows.map(({ taken, changes, index }) => {
    const ties = search.namesOf(tiesInRow(table, index)).sort().join(' ');
    return [
      maze.nameOf(taken.cell) + (ties && `\n(${ties})`),
      `${taken.label}`,
      changes.map(({ cell, label }) => `${maze.nameOf(cell)} = ${label}`).join(', ') || 'none',
    ];
  });
  const lowered = loweredLabels(search).map(
    ({ cell, was, label }) => `${maze.nameOf(cell)} from ${was} to ${label}`,
  );
  return {
    diagrams: [search.labelledMaze],
    tables: [{ heads: ['Taken', 'Cost', 'Labels written or lowered'], rows, isLong: true }],
    questions: [
      ['Which labels were lowered?', lowered.join(', ')],
      ['What is the least cost from S to G?', `${search.leastCost}`],
      ['Write down a cheapest route.', search.routesText],
    ],
    isSuitable: isSuitable(search) && takingRows.some(({ index }) => tiesInRow(table, index).length > 0),
  };
}

/** As in "7 B", for a label of 7 that came from B. A final label is in brackets. */
function entryText(maze: MazeOrGraph, entry: ColumnEntry): string {
  if (!('change' in entry)) return entry.state === 'gone' ? '' : '∞';
  const { label, parent } = entry.change;
  if (entry.state === 'taken') return `[${label}]`;
  return parent === NO_CELL ? `${label}` : `${label} ${maze.nameOf(parent)}`;
}

function graphContent(setup: Setup): SheetContent {
  const search = new WorkedSearch(setup);
  const { maze, table, routes } = search;
  const cells = range(maze.size);
  const rows = inColumns(table, cells).map((entries, index) => {
    const { taken } = table.rows[index];
    const ties = search.namesOf(tiesInRow(table, index)).join(' ');
    const head = taken ? maze.nameOf(taken.cell) + (ties && ` (or ${ties})`) : 'start';
    return [head, ...entries.map((entry) => entryText(maze, entry))];
  });
  return {
    diagrams: [{ maze, marks: {}, routes }],
    tables: [{ heads: ['Taken', ...names(maze, cells)], rows, given: { rows: 2, columns: 0 } }],
    questions: [
      ['What is the least cost from A to G?', `${search.leastCost}`],
      ['Write down a cheapest route.', search.routesText],
    ],
    isSuitable: isSuitable(search),
  };
}

export const dijkstraSheets: SheetKind = {
  id: 'dijkstra',
  name: 'Dijkstra',
  letter: 'K',
  setupOf: (seed) => ({
    ...DEFAULT_SETUP,
    generator: 'kruskal',
    rows: 4,
    cols: 4,
    braid: 100,
    costs: true,
    solver: 'dijkstra',
    stopAtGoal: false,
    seed,
  }),
  instructions: [
    'A passage costs the number in its ring, or 1 if it has none. Label S with 0.',
    'Take the cell with the lowest label that is not yet taken. Offer each open neighbour that label plus the cost of the passage.',
    'If it has no label, write the offer in. If its label is higher, replace it. Fill in a row.',
    'When all are taken, mark a cheapest route: from G, step to the cell that offered its label.',
  ],
  tieRule:
    'Of equal labels, take the one nearest the top, then the leftmost. Under Taken, add the others in brackets.',
  criteria: `16 cells, ${LOWERED} lowered labels, a tie, and a cheapest route that is not the shortest`,
  draw: (diagram) => mazeDiagram(diagram, 19),
  contentOf: mazeContent,
};

export const dijkstraGraphSheets: SheetKind = {
  id: 'dijkstra-table',
  name: 'Dijkstra on a graph',
  letter: 'G',
  setupOf: (seed) => smallGraphSetup(VERTICES, seed, 'dijkstra'),
  instructions: [
    'A has label 0, and every other vertex has ∞.',
    'Take the vertex with the lowest label that is not yet taken, and put that label in brackets: it is final.',
    'For each neighbour, add the edge’s weight to it. If that beats the neighbour’s label, write it in, with the letter that it came from. Copy the other labels down.',
  ],
  tieRule:
    'Of equal labels, either may be taken. The key takes the first in the alphabet, and names the other. The final labels are the same.',
  criteria: `${VERTICES} vertices, ${LOWERED} lowered labels, and a cheapest route that is not the shortest`,
  draw: (diagram) => graphDiagram(diagram, 12),
  contentOf: graphContent,
};
