import { graphDiagram, mazeDiagram } from '../../drawing/paper/diagrams';
import { DEFAULT_SETUP, type Setup } from '../../run/setup';
import { A_GRAPH, A_MAZE, A_WAY_OUT, ROOM_TO_WRITE, SMALL } from '../own-maze/needs';
import { smallGraphSetup } from '../small-graph';
import { WorkedSearch } from './search';
import { arrowNote, hasNames, orderOf, type SheetContent, type SheetKind } from './sheet-kind';

const MOVES = 9;
const MAX_QUEUE = 4;
const VERTICES = 7;
const QUEUE_HEAD = 'Queue afterwards, front first';

function mazeContent(setup: Setup): SheetContent {
  const search = new WorkedSearch(setup);
  const { maze, takingRows, leastCost, routes, goals, goalName, hasTable } = search;
  const rows = takingRows.map(({ taken, waiting }) => [
    maze.nameOf(taken.cell),
    `${taken.label}`,
    search.listOf(waiting.cells) || 'empty',
  ]);
  const order = hasNames(maze)
    ? 'Try neighbours in the order north (up), east, south, west.'
    : `Try neighbours in any order. A cell’s number is the same${search.stopsAtGoal ? ', though you may number more or fewer cells than the answer key' : ''}.`;
  return {
    instructions: [
      `Write 0 in S. The queue holds only S.${maze.hasCosts ? ' Ignore the costs.' : ''}`,
      `Take the front cell. Each open neighbour with no number gets that cell’s number plus 1, and joins the back.${hasTable ? ' Fill in a row of the table.' : ''}`,
      search.stopsAtGoal
        ? `Stop when you take ${goalName}, or when the queue is empty.`
        : `Go on${goals.length > 0 ? ', past G,' : ''} until the queue is empty.`,
      ...(goals.length > 0
        ? [`Count down from ${goals.length > 1 ? 'a nearest ' : ''}G to S, and mark the route.`]
        : []),
    ],
    tieRule: order + (goals.length > 0 ? ' Counting down, either of two equal numbers is right.' : ''),
    diagrams: [search.diagram],
    tables: hasTable
      ? [{ heads: ['Leaves', 'Distance', QUEUE_HEAD], rows, isLong: true, hasExample: true }]
      : [],
    questions: search.questions('shortest', (ends) => `How many moves are in a shortest route ${ends}?`),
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
    instructions: [
      `The queue holds only ${search.startName}, whose distance is 0.${maze.hasCosts ? ' Count edges, and ignore their weights.' : ''}`,
      `Take the front vertex. Each neighbour that has not been found gets that vertex’s distance plus 1, and joins the back. Fill in a row.${arrowNote(maze)}`,
      search.stopsAtGoal
        ? `Stop when you take ${search.goalName}, or when the queue is empty. You may not need every row.`
        : 'Go on until the queue is empty.',
    ],
    tieRule: `The answer key adds new vertices in ${orderOf(maze)}. Any other order is right too, if they leave the queue in that order. The distances are the same.`,
    diagrams: [search.diagram],
    tables: [
      {
        heads: ['Leaves the queue', 'Its distance', 'Vertices that it finds', QUEUE_HEAD],
        rows: search.takingRows.map(({ taken, changes, waiting }) => [
          maze.nameOf(taken.cell),
          `${taken.label}`,
          search.listOf(changes) || 'none',
          search.listOf(waiting.cells) || 'empty',
        ]),
        spareRows: search.spareRows,
        given: { rows: 1, columns: 0 },
      },
    ],
    questions: search.questions('shortest', (ends) => `How many edges are in a shortest route ${ends}?`),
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
  own: { solver: 'bfs', ends: 'either', needs: [A_MAZE, SMALL, ROOM_TO_WRITE, A_WAY_OUT] },
  practice: ['bfs'],
  criteria: `20 cells, two shortest routes of one fixed length, and at most ${MAX_QUEUE} cells in the queue`,
  draw: (diagram) => mazeDiagram(diagram, 15),
  contentOf: mazeContent,
};

export const bfsGraphSheets: SheetKind = {
  id: 'bfs-table',
  name: 'BFS on a graph',
  letter: 'F',
  setupOf: (seed) => smallGraphSetup(VERTICES, seed, 'bfs'),
  own: { solver: 'bfs', ends: 'either', needs: [A_GRAPH, SMALL, A_WAY_OUT] },
  practice: ['bfs-table', 'bfs'],
  criteria: `${VERTICES} vertices, and two shortest routes of 3 edges`,
  draw: graphDiagram,
  contentOf: graphContent,
};
