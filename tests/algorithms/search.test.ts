import { expect, test } from 'vitest';

import { everywhereFrom } from '../../src/algorithms/algorithm';
import { twoFloods } from '../../src/algorithms/diameter';
import { findingDiameter } from '../../src/algorithms/exact-diameter';
import { bfs } from '../../src/algorithms/solvers/bfs';
import { drain } from '../../src/algorithms/step';
import { finish } from '../../src/graph/job';
import { Chooser } from '../../src/maze/chooser';
import { MazeDraft } from '../../src/maze/maze';
import { measure } from '../../src/maze/measures';
import { SquareGrid } from '../../src/maze/square-grid';
import { diameterOf, distancesFrom, greatest, isWalk } from '../support/brute-force';
import { anyMaze, anySetup, fc, mazeOf, searchOf } from '../support/runs';

const order = new Chooser();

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
      expect([...drain(bfs(maze, everywhereFrom(maze.grid, 0))).distance.values]).toEqual(expected);
    }),
  );
});

test('BFS tries neighbours in the given order, and stops when the goal leaves the queue', () => {
  const steps = [
    ...bfs(
      mazeWith(3, 3, () => true),
      searchOf(new SquareGrid(3, 3), { start: 4, goals: [7], order: [3, 2, 1, 0] }),
    ),
  ];
  const cellsOf = (kind) => steps.filter((step) => step.kind === kind).map(({ cell }) => cell);
  expect(cellsOf('discover')).toEqual([3, 7, 5, 1, 6, 0]);
  expect(cellsOf('visit')).toEqual([4, 3, 7]);
});

test('two floods take the lowest numbered farthest cells, and find the diameter of a tree', () => {
  fc.assert(
    fc.property(anySetup, fc.nat(), (setup, number) => {
      const maze = mazeOf(setup);
      const root = number % maze.grid.size;
      const farthestFrom = (cell) => distancesFrom(maze, cell).indexOf(greatest(distancesFrom(maze, cell)));
      const path = drain(twoFloods(maze, root, order));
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
  expect(drain(twoFloods(maze, 0, order))).toHaveLength(5);
  expect(finish(findingDiameter(maze, measure(maze)))).toBe(5);
});

test('the exact diameter agrees with brute force, with loops and islands', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      expect(finish(findingDiameter(maze, measure(maze)))).toBe(diameterOf(maze));
    }),
    { numRuns: 300 },
  );
});

test('the exact diameter is withheld only with loops and over 10,000 cells', () => {
  const diameter = (maze) => finish(findingDiameter(maze, measure(maze)));
  expect(diameter(mazeWith(100, 100, () => true))).toBe(198);
  expect(diameter(mazeWith(101, 100, () => true))).toBeNull();
  expect(diameter(mazeWith(200, 100, (cell, next) => next === cell + 1))).toBe(99);
});
