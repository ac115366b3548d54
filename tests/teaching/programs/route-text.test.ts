import { expect, test } from 'vitest';
import { finish } from '../../../src/graph/job';
import { MazeDraft } from '../../../src/maze/maze';
import { SquareGrid } from '../../../src/maze/square-grid';
import { judgeResult } from '../../../src/teaching/programs/judge';
import { problemOf } from '../../../src/teaching/programs/problem';
import { programOf } from './programs';

/** For the route down column a of an open maze, with some of its text replaced. */
function verdictOn(task, detours, prepare = () => {}) {
  const maze = new MazeDraft(new SquareGrid(40, 2));
  maze.openAll();
  prepare((one, other, cost) => maze.setCost(maze.grid.cellNamed(one), maze.grid.cellNamed(other), cost));
  const straight = Array.from({ length: 40 }, (_, row) => `a${row + 1}`).join(' ');
  const items = detours.reduce((route, detour) => route.replace(...detour), straight).split(' ');
  const result = { answer: { type: 'list', items }, linked: [], asked: [] };
  return finish(judgeResult(programOf(task, ''), problemOf(maze.finish(), 0, 78), result)).message.replaceAll(
    '*',
    '',
  );
}

test('two long routes are written where they differ', () => {
  expect(verdictOn('bfs', [['a20 a21', 'a20 b20 b21 a21']])).toBe(
    'Its route, a1 a2 … a20 b20 b21 a21 … a39 a40, takes 41 moves. But a1 a2 … a20 a21 … a39 a40 takes only 39. Its detour is between a20 and a21.',
  );
});

test('a place where they differ at no loss is passed over', () => {
  for (const tie of [[], [['a10 a11', 'a10 b10 b11 a11']]]) {
    const message = verdictOn('dijkstra', tie, (setCost) => {
      setCost('a10', 'a11', 3);
      setCost('b29', 'b30', 9);
      setCost('a30', 'a31', 9);
      setCost('b31', 'b32', 9);
    });
    expect(message).toMatch(/… a30 a31 ….*… a30 b30 b31 a31 ….*between a30 and a31/);
  }
});

test('a long detour is written where it parts and where it meets again', () => {
  const aside = Array.from({ length: 21 }, (_, row) => `b${row + 10}`).join(' ');
  expect(verdictOn('bfs', [[/a11 .* a29/, aside]])).toContain(
    'a1 a2 … a10 b10 b11 b12 b13 … b27 b28 b29 b30 a30 … a39 a40',
  );
});

test('a gap in a long route is written', () => {
  expect(verdictOn('dfs', [['a20 ', '']])).toContain('a1 a2 … a19 a21 … a39 a40, goes from a19 to a21');
});
