import { expect, test } from 'vitest';
import { findArms } from '../../src/algorithms/proof-arms';
import { finish } from '../../src/graph/job';
import { diameterOf, distancesFrom, greatest, isWalk } from '../support/brute-force';
import { anySetup, fc, mazeOf } from '../support/runs';

test('each step of the proof holds in any tree, hung from any root', () => {
  fc.assert(
    fc.property(anySetup, fc.nat(), (setup, number) => {
      const maze = mazeOf({ ...setup, braid: 0 });
      const root = number % maze.size;
      const depth = distancesFrom(maze, root);
      const { a, c, d } = finish(findArms(maze, root));
      const m = d.at(-1);

      expect([a.at(-1), c.at(-1), [a, c, d].every((arm) => isWalk(maze, arm))]).toEqual([m, m, true]);
      expect(depth[a[0]]).toBe(greatest(depth));
      expect(depth[m]).toBe(Math.min(...[...c, ...d].map((cell) => depth[cell])));
      // Both paths are as long as their arms, so both pass through M; and both are longest paths.
      for (const arm of [c, a]) {
        expect([distancesFrom(maze, arm[0])[d[0]], arm.length + d.length - 2]).toEqual([
          diameterOf(maze),
          diameterOf(maze),
        ]);
      }
    }),
    { numRuns: 200 },
  );
});
