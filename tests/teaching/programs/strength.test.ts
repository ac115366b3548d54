// The quick form of `npm run bench -- strength`.
import { expect, test } from 'vitest';
import { Random } from '../../../src/graph/random';
import { programOf, useRunners } from './running';
import { fateOf } from './strength/fate';
import { mutantsOf } from './strength/mutants';
import { KNOWN } from './strength/originals';
import { runInProcess } from './strength/stand-in';
import { casesFor } from './strength/truth';

const { checkOf } = useRunners();
const named = (programs) => programs.map((program) => [program.task.id, program.name, program]);
const [PYTHON, JAVASCRIPT] = ['python', 'javascript'].map((each) =>
  KNOWN.filter(({ language }) => language === each),
);

test.each(named(JAVASCRIPT))(
  '%s with %s passes, and none of its wrong mutants does',
  async (_, __, original) => {
    const cases = casesFor(original.task, 60);
    expect((await fateOf(original, runInProcess, cases)).fate).toBe('right');
    const fates = [];
    for (const mutant of new Random(1).shuffle(mutantsOf(original)).slice(0, 60))
      fates.push({ change: mutant.change, ...(await fateOf(mutant, runInProcess, cases)) });
    expect(fates.filter(({ fate }) => fate === 'missed' || fate === 'accused')).toEqual([]);
    expect(fates.filter(({ fate }) => fate === 'caught').length).toBeGreaterThan(20);
  },
);

/** Each is right on all but a few random mazes in a hundred. */
const SUBTLE = [
  [/(heapq\.)?heappop\(heap\)/, 'heap.pop(0)'],
  ['heapq.heapify(heap)', 'pass'],
  ['maze.estimate(near)', '1.5 * maze.estimate(near)'],
  ['abs(row - goal_row)', 'abs(col - goal_row)'],
  [/(?<=neighbours\(cell\)):/, '[:3]:'],
];

test.each(named(PYTHON))('%s with %s passes, and its subtle slips do not', async (id, _, original) => {
  expect((await checkOf(original)).failure).toBeUndefined();
  for (const source of SUBTLE.map((slip) => original.source.replace(...slip)))
    if (source !== original.source)
      expect((await checkOf(programOf(id, source))).failure, source).toBeDefined();
});

test.each(['bfs', 'dijkstra', 'astar'])(
  'no maze of %s is too much for a search that tries every path',
  async (id) => {
    const source = `function solve(maze) {
    let [best, least] = [null, Infinity];
    (function extend(path, spent) {
      const cell = path.at(-1);
      if (cell === maze.goal && spent < least) [best, least] = [path, spent];
      for (const near of maze.neighbours(cell))
        if (!path.includes(near)) extend([...path, near], spent + ${id === 'bfs' ? 1 : 'maze.cost(cell, near)'});
    })([maze.start], 0);
    return best;
  }`;
    expect((await checkOf(programOf(id, source))).failure?.fault.kind).toBe(
      id === 'astar' ? 'no heuristic' : undefined,
    );
  },
);
