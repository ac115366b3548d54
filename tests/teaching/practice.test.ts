import { expect, test } from 'vitest';
import { Maze } from '../../src/maze/maze';
import { SquareGrid } from '../../src/maze/square-grid';
import { withFields } from '../../src/run/setup';
import { Timeline } from '../../src/run/timeline';
import { TASKS } from '../../src/teaching/practice/activities';
import { CHALLENGES, initialSetup, outcomeOf, solvedSetup } from '../../src/teaching/practice/challenges';
import { Exercise } from '../../src/teaching/practice/exercise';
import { featuresOf, LINE_UP_GENERATORS } from '../../src/teaching/practice/line-up';
import { MISTAKES } from '../../src/teaching/practice/mistakes';
import { scoreOf } from '../../src/teaching/practice/score';
import { LESSONS } from '../support/lessons';

test('every kind of mistake leads to a lesson that exists', () => {
  for (const { lesson } of Object.values(MISTAKES)) expect(LESSONS.map(({ slug }) => slug)).toContain(lesson);
});

test('DFS may reach a cell of an older branch without backing up, and its route is not its count of moves', () => {
  const cell = (name) => (name[1] - 1) * 4 + 'abcd'.indexOf(name[0]);
  const after = (names) =>
    names.split(' ').reduce(
      (exercise, name) => exercise.attempt(cell(name)),
      Exercise.begin(
        TASKS.find(({ id }) => id === 'dfs'),
        1,
        1,
      ),
    );
  expect(after('a2 b2 c2 c1 c3')[1]).toBe(
    'Cell c3 branches off c2, lower on the stack. DFS goes on only from the top, which is c1.',
  );
  expect(after('a2 b2 c2 c3 b3 a3 b3 c3 d3 d2 d1 c1 b1').closing).toContain(
    'the stack was a route of 5 moves',
  );
});

test('a homework link keeps its maze', () => {
  const shown = TASKS.map((task) => {
    let exercise = Exercise.begin(task, 2, 11);
    while (exercise.turn) exercise = exercise.attempt(exercise.turn.answer);
    return `${task.id}: ${exercise.moves}\n`;
  });
  return expect(shown.join('')).toMatchFileSnapshot('golden/practice.txt');
});

test('the summary counts each turn once, however many slips it had', () => {
  const slips = [
    [0, 'hint'],
    [0, 'jumped'],
    [3, 'took-newest'],
    [4, 'took-newest'],
  ].map(([turn, kind]) => ({ turn, kind }));
  expect(scoreOf(10, slips)).toMatchObject({
    headline: '7 of 10 moves right first time.',
    mistakes: [{ count: 2, lesson: 'flood' }, { count: 1 }],
  });
});

test.each(CHALLENGES)(
  '$id is not met at first, is met by what is shown, and not by a maze in pieces',
  (challenge) => {
    const isMet = (setup) => outcomeOf(challenge, new Timeline(setup).record()).isMet;
    for (let seed = 0; seed < 12; seed++) {
      const opening = initialSetup(challenge, (seed % 3) + 1, seed);
      const solved = solvedSetup(challenge, opening);
      const sealed = solved.drawn.withPassage(0, 1, false).withPassage(0, opening.cols, false);
      expect([opening, solved, { ...solved, drawn: sealed }].map(isMet)).toEqual([false, true, false]);
    }
  },
);

test.each(CHALLENGES)('$id is not met by a grid with one wall or none, nor by a full one', (challenge) => {
  for (const level of [1, 2, 3]) {
    const opening = initialSetup(challenge, level, 1);
    const full = new Maze(new SquareGrid(opening.rows, opening.cols));
    const pairs = [...Array(full.grid.size).keys()].flatMap((cell) =>
      full.grid
        .neighbours(cell)
        .filter((next) => next > cell)
        .map((next) => [cell, next]),
    );
    const empty = pairs.reduce((maze, pair) => maze.withPassage(...pair, true), full);
    for (const drawn of [full, empty, ...pairs.map((pair) => empty.withPassage(...pair, false))])
      expect(outcomeOf(challenge, new Timeline(withFields(opening, { drawn })).record()).isMet).toBe(false);
  }
});

test('a slip that Undo left beyond the last move still counts', () => {
  expect(scoreOf(15, [{ turn: 16, kind: 'jumped' }]).headline).toBe('14 of 15 moves right first time.');
});

test('a success needs more than half of the moves right first time', () => {
  const shown = (count) => Array.from({ length: count }, (_, turn) => ({ turn, kind: 'shown' }));
  expect([0, 1, 2, 4, 6].map((count) => scoreOf(4, shown(count)).isSuccess)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(scoreOf(4, shown(6)).headline).toBe('0 of 4 moves right first time.');
});

test('a generator is known by its colours only where they are shown', () => {
  const words = (level) => LINE_UP_GENERATORS.map((id) => featuresOf(id, level)).join();
  expect(words(2)).toMatch(/colour/);
  expect(words(3)).not.toMatch(/colour|streak|patchwork/);
});
