import { CellList } from '../../maze/cell-list';
import { CellSet } from '../../maze/cell-set';
import { NO_CELL } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { step, UNREACHED, type Steps } from '../../maze/step';
import type { Flood, PseudocodeLine, Search, Solver } from '../algorithm';
import { counted, numeral } from '../words';
import { breadthFirst } from './bfs';

// Without the skip, each shortest route to a cell queues it once more.
const MOST_ENQUEUES = 250_000;

function* markLate(
  maze: Maze,
  { start, goals, order, stopAtGoal }: Search,
  skips: boolean,
): Steps<Flood> {
  const wanted = new Set(goals);
  const distance = new Int32Array(maze.grid.size).fill(UNREACHED);
  const marked = new CellSet(maze.grid);
  const frontier = new CellList();
  let [goal, enqueues] = [NO_CELL, 1];
  distance[start] = 0;
  frontier.push(start);
  yield step.source('begin', start);

  while (frontier.length > 0) {
    const current = frontier.shift();
    if (skips && marked.has(current)) {
      yield step.visit('skip', current, distance[current]);
      continue;
    }
    // The slip: until now, nothing stopped this cell being queued again.
    marked.add(current);
    yield step.visit('take', current, distance[current]);

    if (goal === NO_CELL && wanted.has(current)) {
      goal = current;
      if (stopAtGoal) {
        yield step.note('arrive', goal);
        return { goal, distance };
      }
    }
    for (const next of maze.exits(current, order).filter(marked.lacks)) {
      if (!skips && enqueues++ === MOST_ENQUEUES) {
        yield step.finish('capped', MOST_ENQUEUES);
        return { goal, distance };
      }
      const isNew = distance[next] === UNREACHED;
      distance[next] = distance[current] + 1;
      frontier.push(next);
      if (isNew) yield step.discover('discover', next, current, distance[next]);
      else yield step.discover('again', next, current, distance[next]);
    }
  }
  yield step.finish('empty');
  return { goal, distance };
}

export const lateMarking: Solver<Flood>[] = [
  lateVariant(true),
  lateVariant(false),
];

function lateVariant(skips: boolean): Solver<Flood> {
  const variant = skips ? 'with a skip' : 'no skip';
  const skipLine: PseudocodeLine[] = skips
    ? [['  if it is marked, skip it', 'skip']]
    : [];
  return {
    ...breadthFirst,
    id: skips ? 'bfs-late' : 'bfs-late-no-skip',
    files: ['bfs-late'],
    name: `BFS, marking late (${variant})`,
    shortName: skips ? 'Late BFS' : 'Late BFS, no skip',
    variant,
    about: `A common slip: marking a cell only when it leaves the queue. With loops it can be queued ${skips ? 'more than once' : 'over and over'}.`,
    // One that may give up is sure of nothing.
    least: skips ? 'moves' : undefined,
    list: {
      name: 'Queue',
      ends: 'front → back',
      member: 'frontier',
      additions: 'enqueues',
    },
    search: (maze, search) => markLate(maze, search, skips),
    pseudocode: [
      ['queue = [start]', 'begin'],
      ['while the queue is not empty', 'empty', 'capped'],
      ['  current = take the front cell', 'take'],
      ...skipLine,
      ['  mark it', 'take'],
      ['  if it is the goal, stop', 'arrive'],
      ['  queue each unmarked neighbour', 'discover', 'again'],
    ],
    sentences: {
      ...breadthFirst.sentences,
      take: ({ cell }) =>
        `Cell ${cell} leaves the front of the queue, and is marked only now.`,
      skip: ({ cell }) =>
        `Cell ${cell} is marked already, so this copy of it is skipped.`,
      discover: ({ step, cell, other }) =>
        `Cell ${cell} is unmarked and one move past ${other}, so it joins the queue at distance ${numeral(step.value)}.`,
      again: ({ cell }) =>
        `Cell ${cell} is already waiting, but it is not marked yet, so it joins the queue again.`,
      capped: ({ step, board }) =>
        `We give up after ${numeral(step.value)} enqueues, with only ${counted(board.counts.reached, 'cell')} reached: the queue is exploding.`,
    },
    moments: { 'second copy': ({ step }) => step.line === 'again' },
  };
}
