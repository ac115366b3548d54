import { graphDiagram, mazeDiagram } from '../../drawing/paper/diagrams';
import { DEFAULT_SETUP, type Setup } from '../../run/setup';
import { smallGraphSetup } from '../small-graph';
import { WorkedSearch } from './search';
import type { SheetContent, SheetKind } from './sheet-kind';

const MOVES = 9;
const MAX_QUEUE = 4;
const VERTICES = 7;
const QUEUE_HEAD = 'Queue afterwards, front first';

function mazeContent(setup: Setup): SheetContent {
  const search = new WorkedSearch(setup);
  const { takingRows, leastCost, routes } = search;
  return {
    diagrams: [search.labelledMaze],
    tables: [
      {
        heads: ['Leaves', 'Distance', QUEUE_HEAD],
        rows: takingRows.map(({ taken, waiting }) => [
          search.maze.nameOf(taken.cell),
          `${taken.label}`,
          search.namesOf(waiting.cells).join(' ') || 'empty',
        ]),
        isLong: true,
      },
    ],
    questions: [
      ['How many moves is a shortest route from S to G?', `${leastCost}`],
      ['Write down a shortest route.', search.routesText],
    ],
    isSuitable:
      leastCost === MOVES &&
      routes.length === 2 &&
      takingRows.every(({ waiting }) => waiting.cells.length <= MAX_QUEUE),
  };
}

function graphContent(setup: Setup): SheetContent {
  const search = new WorkedSearch(setup);
  const { maze, leastCost, routes } = search;
  return {
    diagrams: [{ maze, marks: {}, routes }],
    tables: [
      {
        heads: ['Leaves the queue', 'Its distance', 'Vertices that it finds', QUEUE_HEAD],
        rows: search.takingRows.map(({ taken, changes, waiting }) => [
          maze.nameOf(taken.cell),
          `${taken.label}`,
          search.namesOf(changes).join(' ') || 'none',
          search.namesOf(waiting.cells).join(' ') || 'empty',
        ]),
        given: { rows: 1, columns: 0 },
      },
    ],
    questions: [
      ['How many edges has a shortest route from A to G?', `${leastCost}`],
      ['Write down a shortest route.', search.routesText],
    ],
    isSuitable: leastCost === 3 && routes.length === 2,
  };
}

export const bfsSheets: SheetKind = {
  id: 'bfs',
  name: 'Breadth-first search',
  letter: 'B',
  setupOf: (seed) => ({
    ...DEFAULT_SETUP,
    generator: 'kruskal',
    rows: 4,
    cols: 5,
    braid: 50,
    stopAtGoal: false,
    seed,
  }),
  instructions: [
    'Write 0 in S. The queue holds only S.',
    'Take the front cell. Each open neighbour with no number gets one more than that cell, and joins the back. Fill in a row of the table.',
    'Go on, past G, until the queue is empty.',
    'Count down from G to S, and mark the route.',
  ],
  tieRule:
    'Try neighbours in the order north (up), east, south, west. Counting down, either of two equal numbers is right.',
  criteria: `20 cells, two shortest routes of one fixed length, and at most ${MAX_QUEUE} cells in the queue`,
  draw: (diagram) => mazeDiagram(diagram, 15),
  contentOf: mazeContent,
};

export const bfsGraphSheets: SheetKind = {
  id: 'bfs-table',
  name: 'BFS on a graph',
  letter: 'F',
  setupOf: (seed) => smallGraphSetup(VERTICES, seed, 'bfs'),
  instructions: [
    'The queue holds only A, whose distance is 0.',
    'Take the front vertex. Each neighbour that has not been found gets one more than its distance, and joins the back. Fill in a row.',
    'Go on until the queue is empty.',
  ],
  tieRule:
    'The key adds new vertices in alphabetical order. Any other order is right too, if they leave the queue in that order. The distances are the same.',
  criteria: `${VERTICES} vertices, and two shortest routes of 3 edges`,
  draw: (diagram) => graphDiagram(diagram, 12),
  contentOf: graphContent,
};
