import { byId, SEARCHES } from '../../algorithms/catalogue';
import { bfsTree } from '../../algorithms/bfs-tree';
import { addCosts } from '../../graph/costs';
import { UNREACHED, type Cell } from '../../graph/graph';
import { isGraph } from '../../maze/maze-or-graph';
import { planOf } from '../../run/plan';
import { ratingOf } from '../../run/ratings';
import { solveMaze } from '../../run/solve-maze';
import type { Timeline } from '../../run/timeline';
import { A_GOAL_ELSEWHERE, A_WAY_OUT, ESTIMATES, SMALL } from '../own-maze/needs';
import type { OwnMaze } from '../own-maze/own-maze';
import { cheapestClosing } from './closings';
import type { Diagnosis } from './mistakes';
import { steeringTies } from './steering';
import { countSteps, onMaze, type TurnContext, type Task, type Turn } from './task';

const WITH_COSTS = { generator: 'kruskal', braid: 100, costs: true };

const COST_OF_PASSAGE = 'A number between two cells is the cost of that passage.';
const DISTANCE_OF_CELL = 'A number in a cell is its distance: the least cost found so far from the start.';
const DISTANCE_OF_VERTEX =
  'The number beside a vertex is its distance: the least cost found so far from the start.';
const F_OF_CELL =
  'The big number is f. Below it are g, the cost so far, and h, the moves to the goal if there were no walls.';
const F_OF_VERTEX = 'Beside a vertex is its f, which is g, the cost so far, plus h, its estimate.';

const run: Task['run'] = (setup, maze, picks, record) =>
  solveMaze(maze, byId(SEARCHES, setup.solver), { ...planOf(setup), breakTie: steeringTies(picks) }, record);

const isAStarRun = ({ frame }: TurnContext): boolean => frame.timeline.setup.solver === 'astar';

export function diagnoseTake(context: TurnContext, cell: Cell): Diagnosis {
  const { frame, step, name, terms } = context;
  const isAStar = isAStarRun(context);
  const { board, timeline } = frame;
  const { start } = timeline.plan;
  const waiting = [...board.list.view()];
  const otherwise = isAStar ? 'not-lowest-f' : 'not-cheapest';
  if (!waiting.includes(cell)) {
    return [
      'not-waiting',
      `${terms.Cell} ${name(cell)} ${board.distance[cell] === UNREACHED ? 'has not been found yet' : 'has been examined already'}, so it is not in the frontier.`,
    ];
  }
  const isLeast = (measure: (each: Cell) => number): boolean =>
    waiting.every((each) => measure(cell) <= measure(each));
  const label = (each: Cell): number | undefined => ratingOf(frame, each)?.label;
  const why = `its ${isAStar ? 'f' : 'distance'} is ${label(cell)}, and another frontier ${terms.cell} has only ${label(step.cell)}.`;
  const { depth } = bfsTree(board.maze, start);

  if (isAStar && isLeast(frame.timeline.plan.estimate))
    return ['only-h', `No frontier ${terms.cell} has a lower estimate than ${name(cell)}, but ${why}`];
  if (isAStar && isLeast((each) => board.distance[each]))
    return ['only-g', `No frontier ${terms.cell} has a lower g than ${name(cell)}, but ${why}`];
  if (isLeast((each) => depth[each]))
    return [
      'fewest-moves',
      `No frontier ${terms.cell} is fewer moves from the start than ${name(cell)}, but ${why}`,
    ];
  return [otherwise, `${terms.Cell} ${name(cell)} is in the frontier, but ${why}`];
}

function takeTurn(context: TurnContext): Turn {
  return {
    wants: 'cell',
    prompt: `The orange squares are the frontier. Which ${context.terms.cell} is examined next?`,
    hint: `Choose the orange square with the lowest ${isAStarRun(context) ? 'f, the large number' : 'distance'}. If several tie, any will do.`,
    answer: context.step.cell,
    diagnose: (cell) => diagnoseTake(context, cell),
  };
}

function labelTurn({ frame, step, current, name, terms }: TurnContext, what: string): Turn {
  const { distance, maze } = frame.board;
  const here = distance[current];
  const old = distance[step.cell];
  const cost = maze.cost(current, step.cell);
  const sum = `reaching ${name(current)} cost ${here}, and the ${terms.passage} adds ${cost}`;
  return {
    wants: 'number',
    prompt: `From ${name(current)} we look at ${name(step.cell)}. What is its ${what} now?`,
    hint: `So far, ${sum}.${old === UNREACHED ? '' : ' Keep the smaller of that sum and what it had.'}`,
    answer: step.value,
    ring: step.cell,
    diagnose(number) {
      if (number === old) return ['kept-label', `It had ${old}, but there is a cheaper way now: ${sum}.`];
      if (cost > 1 && number === addCosts(here, 1))
        return ['ignored-cost', `That adds 1 for the ${terms.passage}, but its ${terms.cost} is ${cost}.`];
      return ['wrong-sum', `Look again: ${sum}.`];
    },
  };
}

function turns(context: TurnContext): Turn[] {
  const { name } = context.step;
  if (name === 'take') return [takeTurn(context)];
  if (name !== 'discover' && name !== 'lower') return [];
  return [labelTurn(context, isAStarRun(context) ? 'cost so far, g,' : 'distance')];
}

const lowersLabel = (timeline: Timeline): boolean => countSteps(timeline, ({ name }) => name === 'lower') > 0;

/** Where the picture has a cost, and what it means to have none. */
export function costsKey({ maze }: OwnMaze): string {
  if (isGraph(maze)) return maze.hasCosts ? 'A number on an edge is its weight.' : 'Every edge has weight 1.';
  return maze.hasCosts ? COST_OF_PASSAGE : 'Every passage costs 1.';
}

export const dijkstraTask: Task = {
  id: 'dijkstra',
  title: 'Dijkstra by hand',
  about: 'Choose the cell with the lowest distance, and work out its neighbours’ distances.',
  key: `${DISTANCE_OF_CELL} ${COST_OF_PASSAGE}`,
  own: {
    solver: 'dijkstra',
    ends: 'either',
    needs: [SMALL, A_WAY_OUT],
    key: (own) => `${isGraph(own.maze) ? DISTANCE_OF_VERTEX : DISTANCE_OF_CELL} ${costsKey(own)}`,
  },
  closing: cheapestClosing,
  setupOf: onMaze({ 1: [3, 3], 2: [3, 4], 3: [4, 5] }, { ...WITH_COSTS, solver: 'dijkstra' }),
  isSuitable: lowersLabel,
  run,
  turns,
};

export const aStarTask: Task = {
  id: 'astar',
  title: 'A* by hand',
  about: 'Choose the cell with the lowest cost so far plus estimate, and work out its neighbours’ costs.',
  key: `${F_OF_CELL} ${COST_OF_PASSAGE}`,
  own: {
    solver: 'astar',
    ends: 'goal',
    needs: [SMALL, ESTIMATES, A_GOAL_ELSEWHERE, A_WAY_OUT],
    key: (own) => `${isGraph(own.maze) ? F_OF_VERTEX : F_OF_CELL} ${costsKey(own)}`,
  },
  closing: cheapestClosing,
  setupOf: onMaze({ 1: [3, 4], 2: [4, 4], 3: [4, 6] }, { ...WITH_COSTS, solver: 'astar' }),
  isSuitable: (timeline) => lowersLabel(timeline) && timeline.spans[0].counts.peak >= 3,
  run,
  turns,
};
