import { diagramOf } from '../../drawing/paper/diagrams';
import { routeCost } from '../../graph/costs';
import { NamedGraph } from '../../graph/named-graph';
import { asGraph, isGraph } from '../../maze/maze-or-graph';
import { gridOf, withFields, type Setup } from '../../run/setup';
import { tableOfSearch } from '../../run/trace-table';
import { A_GOAL_ELSEWHERE, A_WAY_OUT, ESTIMATES, ROOM_TO_WRITE, SMALL, SQUARES } from '../own-maze/needs';
import { smallGraphSetup } from '../small-graph';
import { WorkedSearch } from './search';
import {
  arrowNote,
  listOf,
  MAZE_COSTS,
  orderOf,
  unitCostNote,
  type Question,
  type SheetContent,
  type SheetKind,
} from './sheet-kind';

const VERTICES = 7;
const TAKEN = 5;

/** Each estimate is three quarters of the true cost, rounded down. With whole costs, that is consistent. */
function setupOf(seed: number): Setup {
  const setup = smallGraphSetup(VERTICES, seed, 'dijkstra');
  const { vertices, edges } = asGraph(gridOf(setup));
  const estimated = [...vertices];
  for (const { taken } of tableOfSearch(withFields(setup, { start: vertices[VERTICES - 1].name })).rows)
    if (taken) estimated[taken.cell] = { ...vertices[taken.cell], estimate: Math.floor(0.75 * taken.label) };
  return withFields(setup, {
    drawn: new NamedGraph({ vertices: estimated, edges }),
    solver: 'astar',
    stopAtGoal: true,
  });
}

function questionsOf(search: WorkedSearch): Question[] {
  const { maze, routeFound, leastCost, startName, goalName } = search;
  const cost = routeCost(maze, routeFound);
  const route = search.hasTable ? listOf(maze, routeFound) : 'The one that is drawn';
  const verdict =
    cost === leastCost ? 'Yes.' : `No. These estimates make A* miss it: the least cost is ${leastCost}.`;
  const isFound = routeFound.length > 0;
  return [
    [
      `Which route from ${startName} to ${goalName} does A* find, and at what cost?`,
      isFound ? `${route}, at a cost of ${cost}` : 'There is no route.',
    ],
    ['Is it a cheapest route?', isFound ? verdict : 'There is none.'],
  ];
}

function contentOf(setup: Setup): SheetContent {
  const search = new WorkedSearch(setup);
  const { maze, takingRows, hasTable, startName, goalName } = search;
  const rows = takingRows.map(({ taken, changes }) => [
    maze.nameOf(taken.cell),
    `${taken.label}`,
    search.changesText(changes),
  ]);
  const table = {
    heads: ['Examined', 'Its f', 'Labels written or lowered'],
    rows,
    spareRows: search.spareRows,
  };
  const cell = isGraph(maze) ? 'vertex' : 'cell';
  const neighbour = isGraph(maze) ? 'neighbour' : 'open neighbour';
  const estimate = isGraph(maze)
    ? `h is the estimate under its name.${unitCostNote(maze)}${arrowNote(maze)}`
    : `h is the moves to ${search.goals.length > 1 ? 'the nearest ' : ''}G if there were no walls. ${MAZE_COSTS}`;
  return {
    instructions: [
      `A ${cell}’s label is f = g + h, where g is the cost from ${startName} so far, and ${estimate}`,
      `Label ${startName}, whose g is 0. Take the ${cell} with the lowest f that is not yet taken.`,
      `For each ${neighbour} not yet taken, work out f through the one just taken. Write it in if there is no label, or a higher one.${hasTable ? ' Fill in a row.' : ''}`,
      `Stop when you take ${goalName}, or when none is left to take.${isGraph(maze) ? ' You may not need every row.' : ' Mark the route.'}`,
    ],
    tieRule: `If f ties, take the lower h, and then ${isGraph(maze) ? `the first in ${orderOf(maze)}` : 'the one nearest the top, then the leftmost'}.`,
    diagrams: [{ ...search.diagram, routes: [search.routeFound], showsEstimates: true }],
    tables: hasTable ? [{ ...table, hasExample: true, isLong: !isGraph(maze) }] : [],
    questions: questionsOf(search),
    isSuitable: takingRows.length === TAKEN && search.changes.some(({ was }) => was !== undefined),
  };
}

export const aStarSheets: SheetKind = {
  id: 'astar-table',
  name: 'A* search',
  letter: '2',
  setupOf,
  own: {
    solver: 'astar',
    ends: 'goal',
    needs: [SMALL, SQUARES, ROOM_TO_WRITE, ESTIMATES, A_GOAL_ELSEWHERE, A_WAY_OUT],
  },
  practice: ['astar'],
  criteria: `${VERTICES} vertices, of which A* takes ${TAKEN}, and a lowered label`,
  draw: (diagram) => diagramOf(diagram, 19),
  contentOf,
};
