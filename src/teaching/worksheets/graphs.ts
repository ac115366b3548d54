// Sheets on a small named graph, as exams set them.

import { hang } from '../../algorithms/hanging';
import { listed } from '../../algorithms/words';
import { NO_CELL, type Cell } from '../../graph/graph';
import { finish } from '../../graph/job';
import type { Maze } from '../../maze/maze';
import { Cursor } from '../../run/cursor';
import { makeMaze } from '../../run/making';
import { toTheGoal } from '../../run/phases';
import { changed, DEFAULT_SETUP, type Setup } from '../../run/setup';
import { Timeline } from '../../run/timeline';
import { inColumns, makingTable, type ColumnEntry, type TraceTable } from '../../run/trace-table';
import { smallGraph } from '../small-graph';
import { bestRoutes, names, spelledOut } from './routes';
import type { SheetContent, SheetKind } from './sheet-kind';

const SIZE = 7;

function setupFor(solver: string, isWeighted: boolean, size = SIZE): SheetKind['setupOf'] {
  return (seed) =>
    changed(DEFAULT_SETUP, { drawn: smallGraph(size, seed, isWeighted), solver, stopAtGoal: false });
}

/** The graph, its table, and what both kinds of search ask about its last vertex. */
function searched(setup: Setup): { maze: Maze; table: TraceTable; least: number[]; routes: Cell[][] } {
  const maze = makeMaze(setup);
  const timeline = new Timeline(setup, toTheGoal(setup)).record();
  const [search] = timeline.spans;
  const least = [...new Cursor(timeline).seek(search.end).board.distance];
  return {
    maze,
    table: finish(makingTable(timeline, search)),
    least,
    routes: bestRoutes(maze, least, SIZE - 1),
  };
}

function workBfs(setup: Setup): SheetContent {
  const { maze, table, least, routes } = searched(setup);
  const { grid } = maze;
  const spelled = (cells: readonly { cell: Cell }[]): string =>
    cells.map(({ cell }) => grid.nameOf(cell)).join(' ');
  const rows = table.rows.flatMap(({ taken, changes, waiting }) =>
    taken
      ? [
          [
            grid.nameOf(taken.cell),
            `${taken.label}`,
            spelled(changes) || 'none',
            spelled(waiting.cells) || 'empty',
          ],
        ]
      : [],
  );
  return {
    diagrams: [{ maze, marks: {}, routes }],
    tables: [
      {
        heads: [
          'Leaves the queue',
          'Its distance',
          'Vertices that it finds',
          'Queue afterwards, front first',
        ],
        rows,
        given: { rows: 1, columns: 0 },
      },
    ],
    questions: [
      ['How many edges has a shortest route from A to G?', `${least[SIZE - 1]}`],
      ['Write down a shortest route.', spelledOut(grid, routes)],
    ],
    isSuitable: least[SIZE - 1] === 3 && routes.length === 2,
  };
}

function workDijkstra(setup: Setup): SheetContent {
  const { maze, table, least, routes } = searched(setup);
  const { grid } = maze;
  const cells = [...grid.cells()];
  const written = (entry: ColumnEntry): string => {
    if (!('change' in entry)) return entry.state === 'gone' ? '' : '∞';
    const { label, parent } = entry.change;
    return entry.state === 'taken'
      ? `[${label}]`
      : `${label}${parent === NO_CELL ? '' : ` ${grid.nameOf(parent)}`}`;
  };
  const rows = inColumns(table, cells).map((entries, index) => {
    const { taken } = table.rows[index];
    const tied =
      table.rows[index - 1]?.waiting.cells.filter(
        ({ cell, label }) => label === taken?.label && cell !== taken.cell,
      ) ?? [];
    const others = tied.length > 0 ? ` (or ${tied.map(({ cell }) => grid.nameOf(cell)).join(' ')})` : '';
    return [taken ? grid.nameOf(taken.cell) + others : 'start', ...entries.map(written)];
  });
  const lowered = table.rows.flatMap(({ changes }) => changes).filter(({ was }) => was !== undefined);
  return {
    diagrams: [{ maze, marks: {}, routes }],
    tables: [{ heads: ['Taken', ...names(grid, cells)], rows, given: { rows: 2, columns: 0 } }],
    questions: [
      ['What is the least cost from A to G?', `${least[SIZE - 1]}`],
      ['Write down a cheapest route.', spelledOut(grid, routes)],
    ],
    isSuitable:
      lowered.length === 2 &&
      routes.length <= 2 &&
      routes.every(({ length }) => length - 1 > hang(maze, 0).depth[SIZE - 1]),
  };
}

function workAdjacency(setup: Setup): SheetContent {
  const maze = makeMaze(setup);
  const { grid } = maze;
  const cells = [...grid.cells()];
  const given = { rows: 1, columns: 1 };
  const degree = Math.max(...cells.map((cell) => maze.exitCount(cell)));
  return {
    diagrams: [{ maze, marks: {}, routes: [] }],
    tables: [
      {
        heads: ['Vertex', 'Its neighbours, with weights'],
        rows: cells.map((cell) => [
          grid.nameOf(cell),
          maze
            .neighbours(cell)
            .map((next) => `${grid.nameOf(next)}\u00a0${maze.cost(cell, next)}`)
            .join(', '),
        ]),
        given,
      },
      {
        heads: ['Row', ...names(grid, cells)],
        rows: cells.map((cell) => [
          grid.nameOf(cell),
          ...cells.map((other) => `${maze.isLinked(cell, other) ? maze.cost(cell, other) : 0}`),
        ]),
        given,
      },
    ],
    questions: [
      ['How many edges has the graph?', `${grid.edgeLimit}`],
      [
        'How many entries of the matrix are not 0, and why?',
        `${2 * grid.edgeLimit}: each edge is there twice`,
      ],
      [
        'Name a vertex with the most neighbours.',
        listed(
          names(
            grid,
            cells.filter((cell) => maze.exitCount(cell) === degree),
          ),
          'or',
        ),
      ],
    ],
    isSuitable: grid.edgeLimit === 8,
  };
}

export const GRAPH_SHEETS: readonly SheetKind[] = [
  {
    id: 'bfs-table',
    name: 'BFS on a graph',
    letter: 'F',
    setupOf: setupFor('bfs', false),
    instructions: [
      'The queue holds only A, whose distance is 0.',
      'Take the front vertex. Each neighbour that has not been found gets one more than its distance, and joins the back. Fill in a row.',
      'Go on until the queue is empty.',
    ],
    tieRule:
      'The key adds new vertices in alphabetical order. Any other order is right too, if they leave the queue in that order. The distances are the same.',
    measure: `${SIZE} vertices, and two shortest routes of 3 edges`,
    cellMillimetres: 12,
    work: workBfs,
  },
  {
    id: 'dijkstra-table',
    name: 'Dijkstra on a graph',
    letter: 'G',
    setupOf: setupFor('dijkstra', true),
    instructions: [
      'A has label 0, and every other vertex has ∞.',
      'Take the vertex with the lowest label that is not yet taken, and put that label in brackets: it is final.',
      'For each neighbour, add the edge’s weight to it. If that beats the neighbour’s label, write it in, with the letter that it came from. Copy the other labels down.',
    ],
    tieRule:
      'Of equal labels, either may be taken. The key takes the first in the alphabet, and names the other. The final labels are the same.',
    measure: `${SIZE} vertices, 2 lowered labels, and a cheapest route that is not the shortest`,
    cellMillimetres: 12,
    work: workDijkstra,
  },
  {
    id: 'adjacency',
    name: 'Adjacency list and matrix',
    letter: 'M',
    setupOf: setupFor('dijkstra', true, 6),
    instructions: [
      'On the left, write the adjacency list: each vertex’s neighbours, with the weight of the edge to each.',
      'On the right, write the adjacency matrix: the weight where an edge joins the row to the column, and 0 where none does.',
    ],
    tieRule: 'Neighbours may be listed in any order.',
    measure: '6 vertices and 8 edges',
    cellMillimetres: 11,
    work: workAdjacency,
  },
];
