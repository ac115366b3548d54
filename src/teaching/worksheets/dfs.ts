import { range } from 'd3-array';
import { diagramOf } from '../../drawing/paper/diagrams';
import { NO_CELL } from '../../graph/graph';
import { isGraph } from '../../maze/maze-or-graph';
import type { Setup } from '../../run/setup';
import { A_WAY_OUT, ROOM_TO_WRITE, SMALL, SQUARES } from '../own-maze/needs';
import { smallGraphSetup } from '../small-graph';
import { WorkedSearch } from './search';
import { arrowNote, listOf, orderOf, type Question, type SheetContent, type SheetKind } from './sheet-kind';

const VERTICES = 7;

function routeQuestions(search: WorkedSearch): Question[] {
  const { maze, routeFound, leastCost, startName, goalName } = search;
  if (search.goals.length === 0) return [];
  const moves = routeFound.length - 1;
  const found = isGraph(maze) ? listOf(maze, routeFound) : `The one that is drawn, whose length is ${moves}.`;
  const verdict =
    moves === leastCost ? 'Yes, this time.' : `No: its length is ${moves}, and the shortest is ${leastCost}.`;
  return [
    [`Which route from ${startName} to ${goalName} does DFS find?`, moves > 0 ? found : 'There is no route.'],
    [`Does it have the fewest ${isGraph(maze) ? 'edges' : 'moves'}?`, moves > 0 ? verdict : 'There is none.'],
  ];
}

function mazeContent(search: WorkedSearch): SheetContent {
  const { maze, takingRows, routeFound } = search;
  const numbers = range(maze.size).map((): number[] => []);
  takingRows.forEach(({ taken }, index) => numbers[taken.cell].push(index + 1));
  return {
    instructions: [
      `Write 1 in S.${maze.hasCosts ? ' Ignore the costs.' : ''}`,
      'Go on to an open neighbour with no number, and give it the next number. If there is none, back up one cell, the way that you came.',
      search.stopsAtGoal
        ? `Stop when you come to ${search.goalName}, and mark the route that you have not backed out of.`
        : 'Go on until you must back up from S.',
    ],
    tieRule: 'Try neighbours in the order north (up), east, south, west.',
    diagrams: [{ ...search.diagram, numbers, routes: [routeFound] }],
    questions: [['How many cells does DFS visit?', `${takingRows.length}`], ...routeQuestions(search)],
    isSuitable: true,
  };
}

function graphContent(search: WorkedSearch): SheetContent {
  const { maze, takingRows, routeFound, startName } = search;
  const parents = takingRows.map(({ changes }) => changes[0].parent);
  const rows = takingRows.map(({ taken, times }, index) => [
    maze.nameOf(taken.cell),
    parents[index] === NO_CELL ? '–' : maze.nameOf(parents[index]),
    `${times?.discovered}`,
    `${times?.finished?.time ?? '–'}`,
  ]);
  const branches = parents.filter(
    (parent, index) => index > 0 && parent !== takingRows[index - 1].taken.cell,
  );
  return {
    instructions: [
      `The time goes up by 1 at each discovery and each finish. Discover ${startName} at time 1.${maze.hasCosts ? ' Ignore the weights.' : ''}`,
      `Go on to a neighbour that has not been discovered, and begin its row. If there is none, finish this vertex and back up to the one that it came from.${arrowNote(maze)}`,
      search.stopsAtGoal
        ? `Stop when you discover ${search.goalName}, or when ${startName} is finished. You may not need every row, and not every vertex is finished.`
        : `Go on until ${startName} is finished.`,
    ],
    tieRule: `Try neighbours in ${orderOf(maze)}.`,
    diagrams: [{ ...search.diagram, routes: [routeFound] }],
    tables: [
      {
        heads: ['Vertex', 'From', 'Discovered', 'Finished'],
        rows,
        spareRows: search.spareRows,
        given: { rows: 0, columns: 0 },
      },
    ],
    questions: [...routeQuestions(search), ...search.unreachedQuestions],
    isSuitable: branches.length > 0 && routeFound.length - 1 > search.leastCost,
  };
}

function contentOf(setup: Setup): SheetContent {
  const search = new WorkedSearch(setup);
  return isGraph(search.maze) ? graphContent(search) : mazeContent(search);
}

export const dfsSheets: SheetKind = {
  id: 'dfs-table',
  name: 'Depth-first search',
  letter: 'W',
  setupOf: (seed) => smallGraphSetup(VERTICES, seed, 'dfs'),
  own: { solver: 'dfs', ends: 'either', needs: [SMALL, SQUARES, ROOM_TO_WRITE, A_WAY_OUT] },
  practice: ['dfs'],
  criteria: `${VERTICES} vertices, a branch after backing up, and a route that is not the shortest`,
  draw: (diagram) => diagramOf(diagram, 15),
  contentOf,
};
