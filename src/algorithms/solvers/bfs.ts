import { CellList } from '../../maze/cell-list';
import { NO_CELL } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { step, UNREACHED, type Steps } from '../../maze/step';
import type { Flood, Scene, Search, Solver, StepInContext } from '../algorithm';
import { counted, numeral } from '../words';
import { countingDown } from './walk-back';

export function* bfs(
  maze: Maze,
  { start, goals, order, stopAtGoal }: Search,
  distance = new Int32Array(maze.grid.size).fill(UNREACHED),
): Steps<Flood> {
  // A queue: cells leave it in order of distance.
  const frontier = new CellList();
  const wanted = new Set(goals);
  let goal = NO_CELL;
  distance[start] = 0;
  frontier.push(start);
  yield step.source('begin', start);

  while (frontier.length > 0) {
    const current = frontier.shift();
    yield step.visit('take', current, distance[current]);

    if (goal === NO_CELL && wanted.has(current)) {
      goal = current;
      if (stopAtGoal) {
        yield step.note('arrive', goal);
        return { goal, distance };
      }
    }
    const exits = maze.exits(current, order);
    for (let index = 0; index < exits.length; index++) {
      const next = exits[index];
      if (distance[next] !== UNREACHED) continue;
      distance[next] = distance[current] + 1;
      frontier.push(next);
      yield step.discover('discover', next, current, distance[next]);
    }
  }
  yield step.finish('empty');
  return { goal, distance };
}

export const breadthFirst: Solver<Flood> = {
  id: 'bfs',
  name: 'Breadth-first search',
  shortName: 'BFS',
  verb: 'Flood',
  about:
    'A queue hands out cells in layers of equal distance, nearest first, so the first number that a cell gets is right.',
  least: 'moves',
  canGoOn: true,
  search: bfs,
  wayBack: countingDown,
  list: { name: 'Queue', ends: 'front → back', member: 'frontier' },
  pseudocode: [
    ['distance[start] = 0; queue = [start]', 'begin'],
    ['while the queue is not empty', 'empty'],
    ['  current = take the front cell', 'take'],
    ['  if it is the goal, stop', 'arrive'],
    ['  for each neighbour with no distance'],
    ['    distance[it] = distance[current] + 1', 'discover'],
    ['    add it to the back of the queue', 'discover'],
  ],
  sentences: {
    begin: ({ cell, origin }) =>
      `The flood begins at ${origin}, ${cell}, which gets distance 0 and is the only cell in the queue.`,
    take: (scene) => {
      const { step, next, cell, goals } = scene;
      const news = goals.includes(step.cell)
        ? ': it is the goal'
        : next?.line === 'discover'
          ? ' to look for new neighbours'
          : ', but has no new neighbour';
      return `Cell ${cell}, at distance ${numeral(step.value)}, is at the front, so it leaves the queue${news}.${layerNews(scene)}`;
    },
    discover: (scene) =>
      `Cell ${scene.cell} is new and one move past ${scene.other}, so it gets distance ${numeral(scene.step.value)} and joins the back of the queue.${layerNews(scene)}`,
    arrive: ({ step, board, cell }) =>
      `The flood stops at the goal, ${cell}: the shortest route to it takes ${counted(board.distance[step.cell], 'move')}.`,
    empty: ({ board, goals, origin }) =>
      goals.length > 0 &&
      goals.every((goal) => board.distance[goal] === UNREACHED)
        ? 'The queue is empty and the flood never reached a goal, so there is no route.'
        : `The queue is empty, so every cell that can be reached from ${origin} has its distance: the greatest is ${numeral(board.counts.farthest)}.`,
  },
  moments: { 'finished layer': finishesLayer },
};

/** The distance of the cell whose neighbours are being looked at. */
function layerOf({ step }: StepInContext): number {
  return step.line === 'take' ? step.value : step.value - 1;
}

function finishesLayer(context: StepInContext): boolean {
  const { step, next } = context;
  if (step.line === 'begin' || next?.line !== 'take') return false;
  return next.value > layerOf(context);
}

function layerNews(scene: Scene): string {
  return finishesLayer(scene)
    ? ` Layer ${numeral(layerOf(scene))} is done.`
    : '';
}
