import { expect, test } from 'vitest';
import { check } from '../../../src/teaching/programs/check';
import { PYTHON_LISTINGS } from '../../../src/teaching/programs/listings';
import { programOf, useRunners } from './running';
import { runInProcess } from './strength/stand-in';

const { checkOf } = useRunners();

/** A right search, which ranks a cell by its cost so far plus `guess`. */
function searchWith({ guess = '0', before = '', around = 'maze.neighbours(cell)', isBackwards = false }) {
  return `function solve(maze) {
    const [from, to] = [maze.start, maze.goal]${isBackwards ? '.reverse()' : ''};
    const apart = (cell, place) => place(cell).map((each, axis) => Math.abs(each - place(to)[axis]));
    const byName = (cell) => [cell.charCodeAt(0), Number(cell.slice(1))];
    const [waiting, seen] = [[[0, 0, [from]]], new Set()];
    ${before};
    while (waiting.length > 0) {
      const [, spent, path] = waiting.sort((a, b) => a[0] - b[0]).shift();
      const cell = path.at(-1);
      if (cell === to) return path${isBackwards ? '.reverse()' : ''};
      if (seen.has(cell)) continue;
      seen.add(cell);
      for (const near of ${around}) {
        const total = spent + maze.cost(cell, near);
        waiting.push([total + ${guess}, total, [...path, near]]);
      }
    }
  }`;
}

const COPYING = {
  before: 'const graph = new Map(maze.cells.map((cell) => [cell, maze.neighbours(cell)]))',
  around: 'graph.get(cell)',
};
const sum = (place) => `apart(near, ${place}).reduce((a, b) => a + b)`;

function checked(parts) {
  const program = programOf('astar', searchWith(parts));
  return check(program, async (problem) => runInProcess(program, [problem])[0]);
}

test.each([
  ['the estimate', { guess: 'maze.estimate(near)' }],
  ['half the estimate', { guess: 'maze.estimate(near) / 2' }],
  ['the straight line', { guess: 'Math.hypot(...apart(near, maze.position))' }],
  ['the longer side', { guess: 'Math.max(...apart(near, maze.position))' }],
  ['positions read from names', { guess: sum('byName') }],
  ['the straight line, read from names', { guess: 'Math.hypot(...apart(near, byName))' }],
  ['positions, from the goal', { guess: sum('maze.position'), isBackwards: true }],
  ['the estimate, and looks a cell ahead', { guess: '(maze.neighbours(near), maze.estimate(near))' }],
  ['the estimate, in a copy of the maze', { guess: 'maze.estimate(near)', ...COPYING }],
])('an A* that aims by %s passes', async (_, parts) => {
  const { passed, total, failure } = await checked(parts);
  expect([passed, failure?.fault]).toEqual([total, undefined]);
});

test.each([
  ['never asks', {}, 'never asks'],
  ['never asks, from the goal', { isBackwards: true }, 'never asks'],
  ['never asks, in a copy of the maze', COPYING, 'never asks'],
  ['ignores the answer', { guess: '0 * maze.estimate(near)' }, 'no gain'],
  ['asks only about the start', { guess: 'maze.estimate(from)' }, 'no gain'],
  ['ignores the answer, from the goal', { guess: '0 * maze.estimate(near)', isBackwards: true }, 'no gain'],
  ['aims away', { guess: '-maze.estimate(near)' }, 'no gain'],
])('a search that %s is no A*', async (_, parts, says) => {
  const { passed, total, failure } = await checked(parts);
  expect(passed).toBeLessThan(0.75 * total);
  expect(failure.fault.message).toContain(says);
});

test.each([
  ['never asks', searchWith({})],
  ['never asks', PYTHON_LISTINGS.get('dijkstra').source.replace('maze.position(n)', 'n')],
  ['no gain', searchWith({ before: 'maze.position(from)' })],
  [
    'no gain',
    searchWith({ guess: '0 * maze.estimate(near)' }).replace(
      'seen.add(cell)',
      'if (path.length > 1) seen.add(cell)',
    ),
  ],
  ['no gain', PYTHON_LISTINGS.get('dijkstra').source],
])('a worker tells of a Dijkstra that it %s', async (says, source) => {
  expect((await checkOf(programOf('astar', source))).failure.fault.message).toContain(says);
  expect((await checkOf(programOf('dijkstra', source))).failure).toBeUndefined();
});

test.each([
  ['first', 'plain(maze), aimed(maze)'],
  ['afterwards', '[aimed(maze), plain(maze)][0]'],
])('an A* passes though it runs Dijkstra %s, to compare', async (_, calls) => {
  const source = [
    searchWith({}).replace('solve', 'plain'),
    searchWith({ guess: 'maze.estimate(near)' }).replace('solve', 'aimed'),
    `function solve(maze) { return ${calls}; }`,
  ].join('\n');
  expect((await checkOf(programOf('astar', source))).failure?.fault).toBeUndefined();
});

test.each([99, 999])('a Dijkstra that takes %i for infinity is caught', async (infinity) => {
  const source = searchWith({}).replace('waiting.push(', `if (total < ${infinity}) waiting.push(`);
  expect((await checkOf(programOf('dijkstra', source))).passed).toBe(79);
});

test('a program that is given the whole maze at once is judged by its routes alone', async () => {
  const program = programOf('astar', searchWith({}));
  const { failure } = await check(program, async (problem) => {
    const [{ answer }] = runInProcess(program, [problem]);
    return { answer, asked: [], linked: [] };
  });
  expect(failure).toBeUndefined();
});
