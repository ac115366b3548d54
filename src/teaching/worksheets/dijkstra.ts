import { range } from 'd3-array';
import { boxLegend, boxesDiagram } from '../../drawing/paper/vertex-boxes';
import { graphDiagram, mazeDiagram } from '../../drawing/paper/diagrams';
import { NO_CELL } from '../../graph/graph';
import { asGraph, cellsOf, longestName, type MazeOrGraph } from '../../maze/maze-or-graph';
import { DEFAULT_SETUP, type Setup } from '../../run/setup';
import { inColumns, tiesInRow, type ColumnEntry, type LabelChange } from '../../run/trace-table';
import { A_GRAPH, A_MAZE, A_WAY_OUT, ROOM_TO_WRITE, SMALL } from '../own-maze/needs';
import { smallGraphSetup } from '../small-graph';
import { workingOf } from '../vertex-working';
import { WorkedSearch } from './search';
import {
  arrowNote,
  hasNames,
  MAZE_COSTS,
  names,
  orderOf,
  unitCostNote,
  type Question,
  type SheetContent,
  type SheetKind,
  type SheetTable,
} from './sheet-kind';

const LOWERED = 2;
const VERTICES = 7;
/** A table with a column for each vertex fits the page up to these. */
const MAX_COLUMNS = 10;
const MAX_NAME_IN_COLUMN = 3;
const GRAPH_NEEDS = [A_GRAPH, SMALL, A_WAY_OUT];
const GRAPH_CRITERIA = `${VERTICES} vertices, ${LOWERED} lowered labels, and a cheapest route that is not the shortest`;

const loweredLabels = ({ changes }: WorkedSearch): LabelChange[] =>
  changes.filter(({ was }) => was !== undefined);

function isSuitable(search: WorkedSearch): boolean {
  return loweredLabels(search).length === LOWERED && search.routes.length <= 2 && search.hasShorterRoute;
}

const questionsOf = (search: WorkedSearch): Question[] =>
  search.questions('cheapest', (ends) => `What is the least cost ${ends}?`);

function mazeContent(setup: Setup): SheetContent {
  const search = new WorkedSearch(setup);
  const { maze, table, takingRows, hasTable, goals } = search;
  const rows = takingRows.map(({ taken, changes, index }) => {
    const ties = tiesInRow(table, index)
      .map(({ cell }) => maze.nameOf(cell))
      .sort()
      .join(' ');
    return [maze.nameOf(taken.cell) + (ties && `\n(${ties})`), `${taken.label}`, search.changesText(changes)];
  });
  const lowered = loweredLabels(search).map(
    ({ cell, was, label }) => `${maze.nameOf(cell)} from ${was} to ${label}`,
  );
  const end = search.stopsAtGoal ? `When you take ${search.goalName}, stop and` : 'When all are taken,';
  return {
    instructions: [
      `${MAZE_COSTS} A label is the least cost so far. Label S with 0.`,
      'Take the cell with the lowest label that is not yet taken. For each open neighbour, add the cost of the passage to that label.',
      `If the neighbour has no label, or a higher one, write that sum as its label.${hasTable ? ' Fill in a row.' : ''}`,
      goals.length > 0
        ? `${end} mark a cheapest route: from ${goals.length > 1 ? 'a cheapest ' : ''}G, step back to the cell that each label came from.`
        : 'Go on until every labelled cell is taken.',
    ],
    tieRule: hasNames(maze)
      ? `Of equal labels, take the one nearest the top, then the leftmost.${hasTable ? ' Under Examined, add the others in brackets.' : ''}`
      : 'Of equal labels, any may be taken. The labels of the cells that are taken are the same.',
    diagrams: [search.diagram],
    tables: hasTable
      ? [{ heads: ['Examined', 'Cost', 'Labels written or lowered'], rows, isLong: true, hasExample: true }]
      : [],
    questions: [
      ...(hasTable ? [['Which labels were lowered?', lowered.join(', ') || 'none'] as Question] : []),
      ...questionsOf(search),
    ],
    isSuitable: isSuitable(search) && takingRows.some(({ index }) => tiesInRow(table, index).length > 0),
  };
}

/** A new label says where it came from, and a final one is in brackets. */
function entryText(maze: MazeOrGraph, entry: ColumnEntry): string {
  if (!('change' in entry)) return entry.state === 'gone' ? '' : '∞';
  const { label, parent } = entry.change;
  if (entry.state === 'taken') return `[${label}]`;
  return entry.state === 'kept' || parent === NO_CELL ? `${label}` : `${label}\nfrom ${maze.nameOf(parent)}`;
}

function tableOfColumns(search: WorkedSearch): SheetTable {
  const { maze, table, spareRows } = search;
  const cells = range(maze.size);
  const rows = inColumns(table, cells).map((entries, index) => [
    search.takenText(index),
    ...entries.map((entry) => entryText(maze, entry)),
  ]);
  return { heads: ['Examined', ...names(maze, cells)], rows, spareRows, given: { rows: 2, columns: 0 } };
}

function tableOfChanges(search: WorkedSearch): SheetTable {
  const rows = search.takingRows.map(({ taken, changes, index }) => [
    search.takenText(index, '\n'),
    `${taken.label}`,
    search.changesText(changes),
  ]);
  const heads = ['Examined', 'Its final label', 'Labels written or lowered'];
  return { heads, rows, spareRows: search.spareRows, hasExample: true };
}

function graphContent(setup: Setup): SheetContent {
  const search = new WorkedSearch(setup);
  const { maze } = search;
  const hasColumns = maze.size <= MAX_COLUMNS && longestName(cellsOf(maze)) <= MAX_NAME_IN_COLUMN;
  return {
    instructions: [
      `A label is the least cost so far. ${search.startName} has label 0, and every other vertex has ∞.${unitCostNote(maze)}${arrowNote(maze)}`,
      `Take the vertex with the lowest label that is not yet taken${hasColumns ? ', and put that label in brackets: it' : '. That label'} is final.`,
      `For each neighbour, add the edge’s weight to it. If that is less than the label there, write it in, with the vertex that it came from.${hasColumns ? ' Copy the other labels down.' : ''}`,
      ...(search.stopsAtGoal ? [`Stop when you take ${search.goalName}. You may not need every row.`] : []),
    ],
    tieRule: `Of equal labels, either may be taken. The answer key takes the first in ${orderOf(maze)}, and names the other. The final labels are the same.`,
    diagrams: [search.diagram],
    tables: [hasColumns ? tableOfColumns(search) : tableOfChanges(search)],
    questions: questionsOf(search),
    isSuitable: isSuitable(search),
  };
}

function boxesContent(setup: Setup): SheetContent {
  const search = new WorkedSearch(setup);
  const { maze, table, takingRows } = search;
  const tied = takingRows.filter(({ index }) => tiesInRow(table, index).length > 0);
  return {
    instructions: [
      `Give ${search.startName} order 1 and final value 0.${unitCostNote(maze)}${arrowNote(maze)}`,
      'For each neighbour with no final value, add the weight to this one. Write the sum as a working value if it is the first there, or lower than the last.',
      'Of the vertices with no final value, take one with the lowest working value. Make that final, with the next order number, and go back to 2.',
      search.stopsAtGoal
        ? `Stop when ${search.goalName} has a final value, or none is left to take.`
        : 'Stop when none is left to take.',
    ],
    tieRule: 'Of equal working values, either may be taken first.',
    legend: boxLegend(asGraph(maze)),
    diagrams: [{ ...search.diagram, working: workingOf(table) }],
    questions: questionsOf(search),
    keyNote:
      tied.length > 0
        ? `Ties allow another order of labelling, and so other working values: ${tied.map(({ index }) => `number ${index} is ${search.takenText(index)}`).join('; ')}.`
        : undefined,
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
  own: { solver: 'dijkstra', ends: 'either', needs: [A_MAZE, SMALL, ROOM_TO_WRITE, A_WAY_OUT] },
  practice: ['dijkstra'],
  criteria: `16 cells, ${LOWERED} lowered labels, a tie, and a cheapest route that is not the shortest`,
  draw: (diagram) => mazeDiagram(diagram, 19),
  contentOf: mazeContent,
};

export const dijkstraGraphSheets: SheetKind = {
  id: 'dijkstra-table',
  name: 'Dijkstra on a graph',
  letter: 'G',
  setupOf: (seed) => smallGraphSetup(VERTICES, seed, 'dijkstra'),
  own: { solver: 'dijkstra', ends: 'either', needs: GRAPH_NEEDS },
  practice: ['dijkstra-table', 'dijkstra'],
  criteria: GRAPH_CRITERIA,
  draw: graphDiagram,
  contentOf: graphContent,
};

export const dijkstraBoxSheets: SheetKind = {
  id: 'dijkstra-boxes',
  name: 'Dijkstra with working values',
  letter: 'X',
  setupOf: (seed) => smallGraphSetup(VERTICES, seed, 'dijkstra'),
  own: { solver: 'dijkstra', ends: 'either', needs: GRAPH_NEEDS },
  practice: ['dijkstra-boxes'],
  criteria: GRAPH_CRITERIA,
  draw: (diagram) => boxesDiagram(diagram),
  contentOf: boxesContent,
};
