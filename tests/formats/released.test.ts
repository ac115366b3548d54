// What users may have stored, as version 1 wrote it. These texts are never rewritten: later code must read them.
import { expect, test } from 'vitest';
import { readExploreLink } from '../../src/formats/explore-link';
import { readPreferences } from '../../src/formats/preferences';
import { readMaze } from '../../src/formats/read-maze';
import { readProgress } from '../../src/lesson/progress';
import { passagesOf } from '../support/brute-force';

function expectStoredMaze(maze) {
  expect(passagesOf(maze).map(String).sort()).toEqual(['0,1', '1,2', '1,4', '4,5']);
  expect([maze.cost(1, 4), maze.cost(0, 1), maze.isBlocked(3)]).toEqual([7, 1, true]);
}

test('a link with a drawn maze', () => {
  const link = readExploreLink(
    'v=1&maze=2x3.Y2RmYGFkAEJ2BiBgBGIA&solver=dijkstra&goal=c1,c2&zoom=30&at=b1&shift=0.25,0&step=4',
  );
  expectStoredMaze(link.setup.drawn);
  expect(link).toMatchObject({
    problems: [],
    setup: { solver: 'dijkstra', goals: ['c1', 'c2'] },
    zoom: { size: 30, row: 0.5, col: 1.75 },
    step: 4,
  });
});

test('a maze as JSON', () => {
  const { maze, start, goals } = readMaze(
    '{"version":1,"rows":2,"cols":3,"passages":[[0,1],[1,2],[1,4,7],[4,5]],"blocked":[3],"start":0,"goals":[2,5]}',
  );
  expectStoredMaze(maze);
  expect([start, goals]).toEqual([0, [2, 5]]);
});

test('progress and preferences', () => {
  expect(readProgress('{"version":1,"lessons":{"flood":{"stop":3,"done":true}}}')).toEqual({
    flood: { stop: 3, done: true },
  });
  expect(readPreferences('{"version":1,"theme":"dark","singleKeys":false}')).toEqual({
    theme: 'dark',
    singleKeys: false,
  });
});
