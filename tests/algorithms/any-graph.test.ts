// The solvers meet random graphs in solvers.test.ts.
import { describe, expect, test } from 'vitest';
import { braid } from '../../src/algorithms/braid';
import { byId, GENERATORS, whyUnsupported, SOLVERS } from '../../src/algorithms/catalogue';
import { scatterCosts } from '../../src/algorithms/costs';
import { twoFloods } from '../../src/algorithms/diameter';
import { ANY_GRAPH } from '../../src/algorithms/needs';
import { resultOf } from '../../src/algorithms/step';
import { readMazeOrGraph } from '../../src/formats/read-any';
import { Maze, MazeDraft } from '../../src/maze/maze';
import { Random } from '../../src/maze/random';
import { Board } from '../../src/run/board';
import { narrate } from '../../src/run/narration';
import { changed } from '../../src/run/setup';
import { StepLog } from '../../src/run/step-log';
import { diameterOf, distancesFrom, passagesOf } from '../support/brute-force';
import { anyGraph, anySeed, fc, framesOf, routeBy, setupOf, timelineOf } from '../support/runs';

const forAnyGraph = (entries) => entries.filter(({ needs }) => needs === ANY_GRAPH).map(({ id }) => id);

function carved(generator, graph, seed) {
  const maze = new MazeDraft(graph);
  const steps = [...byId(GENERATORS, generator).carve(maze, new Random(seed))];
  return { maze, steps };
}

describe.each(forAnyGraph(GENERATORS))('%s', (generator) => {
  test('makes a spanning tree of any graph, and the board shows it', () => {
    fc.assert(
      fc.property(anyGraph, anySeed, (graph, seed) => {
        const { maze, steps } = carved(generator, graph, seed);
        expect(passagesOf(maze)).toHaveLength(graph.size - 1);
        expect(distancesFrom(maze, 0).every(Number.isFinite)).toBe(true);

        const [log, board] = [new StepLog(), new Board(new Maze(graph))];
        for (const step of steps) log.push(step);
        log.replay(0, log.length, board);
        expect(steps.map((_, index) => log.at(index))).toEqual(steps);
        expect(passagesOf(board.maze)).toEqual(passagesOf(maze));
      }),
    );
  });
});

test('all but those that need rows or a plane claim any graph', () => {
  const graph = readMazeOrGraph('A B 1').maze.grid;
  const unfit = [...GENERATORS, ...SOLVERS].filter((entry) => whyUnsupported(graph, entry));
  expect(unfit.map(({ id }) => id)).toEqual([
    'binary-tree',
    'sidewinder',
    'eller',
    'division',
    'wall-follower',
  ]);
  expect(() => routeBy('wall-follower', new Maze(graph), { start: 0, goals: [1] })).toThrow(
    'a left and a right',
  );
});

test('a whole run on a graph is recorded and narrated with no compass, and its diameter is right', () => {
  fc.assert(
    fc.property(anyGraph, anySeed, fc.constantFrom(...forAnyGraph(SOLVERS)), (graph, seed, solver) => {
      const { maze } = carved('wilson', graph, seed);
      const tree = resultOf(twoFloods(maze, 0));
      expect(tree.length - 1).toBe(diameterOf(maze));

      resultOf(braid(maze, new Random(seed), 60));
      resultOf(scatterCosts(maze, new Random(seed)));
      const timeline = timelineOf(changed(setupOf(), { drawn: maze.finish(), solver, start: 'v0' }));
      expect(timeline.findings.exactDiameter ?? timeline.spans.at(-1).farthest).toBe(diameterOf(maze));
      for (const frame of framesOf(timeline))
        expect(narrate(frame)).not.toMatch(/undefined|\b(north|east|south|west)\b/);
    }),
  );
});
