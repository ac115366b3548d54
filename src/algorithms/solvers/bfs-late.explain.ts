import type { Flood, Solver } from '../algorithm';
import type { PseudocodeLine } from '../explanation';
import { counted, formatNumber } from '../words';
import { markLate } from './bfs-late';
import { breadthFirst } from './bfs.explain';
import { withoutStop } from './ending.explain';

const WITH_SKIP: PseudocodeLine[] = [
  ['distance[start] = 0; queue = [start]', 'begin'],
  ['while queue is not empty', 'empty', 'capped'],
  ['  current = take the front of queue', 'take'],
  ['  if current is marked, skip it', 'skip'],
  ['  mark current', 'take'],
  ['  if current is the goal, stop', 'arrive'],
  ['  for each unmarked neighbour, next'],
  ['    if new, distance[next] = one more', 'discover'],
  ['    add next to the back of queue', 'discover', 'again'],
];
const NO_SKIP = WITH_SKIP.filter(([, label]) => label !== 'skip');

const late: Solver<Flood> = {
  ...breadthFirst,
  file: 'bfs-late',
  family: 'BFS, marking late',
  list: {
    name: 'Queue',
    ends: 'front → back',
    member: 'frontier',
    additions: 'enqueues',
  },
  sentences: {
    ...breadthFirst.sentences,
    take: ({ cell, terms }) =>
      `${terms.Cell} ${cell} leaves the front of the queue, and is marked only now.`,
    skip: ({ cell, terms }) =>
      `${terms.Cell} ${cell} is marked already, so this copy of it is skipped.`,
    discover: ({ step, cell, other, terms }) =>
      `${terms.Cell} ${cell} is unmarked and one move past ${other}, so it joins the queue at distance ${formatNumber(step.value)}.`,
    again: ({ cell, terms }) =>
      `${terms.Cell} ${cell} is already waiting, but it is not marked yet, so it joins the queue again.`,
    capped: ({ step, board, terms }) =>
      `We give up after ${formatNumber(step.value)} enqueues, with only ${counted(board.counts.reached, terms.cell)} reached: the queue is exploding.`,
  },
  moments: { 'second-copy': ({ step }) => step.name === 'again' },
};

export const lateMarking: Solver<Flood>[] = [
  {
    ...late,
    id: 'bfs-late',
    name: 'BFS, marking late (with a skip)',
    shortName: 'Late BFS',
    variant: 'with a skip',
    about:
      'A common slip: marking only on leaving the queue. With loops, the queue can hold copies.',
    search: (maze, search) => markLate(maze, search, true),
    pseudocode: WITH_SKIP,
    pseudocodeWithoutStop: withoutStop(WITH_SKIP),
  },
  {
    ...late,
    id: 'bfs-late-no-skip',
    name: 'BFS, marking late (no skip)',
    shortName: 'Late BFS, no skip',
    variant: 'no skip',
    about:
      'A common slip: marking only on leaving the queue. With loops, copies make more copies, over and over.',
    // One that may give up is sure of nothing.
    least: undefined,
    search: (maze, search) => markLate(maze, search, false),
    pseudocode: NO_SKIP,
    pseudocodeWithoutStop: withoutStop(NO_SKIP),
  },
];
