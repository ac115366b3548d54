import { expect, test } from 'vitest';

import { everywhereFrom } from '../../src/algorithms/algorithm';
import { twoFloods } from '../../src/algorithms/diameter';
import { findDiameter } from '../../src/algorithms/exact-diameter';
import { bfs } from '../../src/algorithms/solvers/bfs';
import { resultOf } from '../../src/algorithms/step';
import { finish } from '../../src/graph/job';
import { MazeDraft } from '../../src/maze/maze';
import { measure } from '../../src/graph/measures';
import { SquareGrid } from '../../src/maze/square-grid';
import { diameterOf, distancesFrom, greatest, isWalk } from '../support/brute-force';
import { anyMaze, anySetup, fc, mazeOf, setupOf, stepsOf } from '../support/runs';

function mazeWith(rows, cols, isOpen) {
  const maze = new MazeDraft(new SquareGrid(rows, cols));
  for (let cell = 0; cell < rows * cols; cell++) {
    for (const next of maze.grid.neighbours(cell))
      if (next > cell && isOpen(cell, next)) maze.link(cell, next);
  }
  return maze;
}

test('a flood gives every cell its true distance', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const expected = distancesFrom(maze, 0).map((distance) => (distance === Infinity ? -1 : distance));
      expect([...resultOf(bfs(maze, everywhereFrom(0))).distance.values]).toEqual(expected);
    }),
  );
});

test('BFS tries neighbours in the given order, and stops when the goal leaves the queue', () => {
  const steps = stepsOf(
    setupOf({ drawn: mazeWith(3, 3, () => true), start: 'b2', goals: ['b3'], order: 'wsen' }),
  );
  const search = steps.slice(
    0,
    steps.findIndex(({ id }) => id === 'walk-back'),
  );
  const cellsOf = (name) => search.filter((step) => step.name === name).map(({ cell }) => cell);
  expect(cellsOf('discover')).toEqual([3, 7, 5, 1, 6, 0]);
  expect(cellsOf('take')).toEqual([4, 3, 7]);
});

test('two floods take the lowest numbered farthest cells, and find the diameter of a tree', () => {
  fc.assert(
    fc.property(anySetup, fc.nat(), (setup, number) => {
      const maze = mazeOf(setup);
      const root = number % maze.size;
      const farthestFrom = (cell) => distancesFrom(maze, cell).indexOf(greatest(distancesFrom(maze, cell)));
      const path = resultOf(twoFloods(maze, root));
      expect([path[0], path.at(-1)]).toEqual([farthestFrom(root), farthestFrom(farthestFrom(root))]);
      expect(isWalk(maze, path)).toBe(true);
      if (setup.braid === 0) expect(path.length - 1).toBe(diameterOf(maze));
      else expect(path.length - 1).toBeLessThanOrEqual(diameterOf(maze));
    }),
  );
});

test('with one loop, two floods can say 4 where the diameter is 5', () => {
  const walls = ['3,4', '4,5', '4,7'];
  const maze = mazeWith(3, 3, (cell, next) => !walls.includes(`${cell},${next}`));
  expect(resultOf(twoFloods(maze, 0))).toHaveLength(5);
  expect(finish(findDiameter(maze, measure(maze)))).toBe(5);
});

test('the exact diameter agrees with brute force, with loops and islands', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      expect(finish(findDiameter(maze, measure(maze)))).toBe(diameterOf(maze));
    }),
    { numRuns: 300 },
  );
});

test('the exact diameter is withheld only with loops and over 10,000 cells', () => {
  const diameter = (maze) => finish(findDiameter(maze, measure(maze)));
  expect(diameter(mazeWith(100, 100, () => true))).toBe(198);
  expect(diameter(mazeWith(101, 100, () => true))).toBeNull();
  expect(diameter(mazeWith(200, 100, (cell, next) => next === cell + 1))).toBe(99);
});
