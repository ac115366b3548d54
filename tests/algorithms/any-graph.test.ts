// Whole runs on a graph. The searches alone meet brute force in solvers.test.ts and directed.test.ts.
import { expect, test } from 'vitest';
import { SEARCHES, whyUnsupported } from '../../src/algorithms/catalogue';
import { ANY_GRAPH } from '../../src/algorithms/needs';
import { readMazeOrGraph } from '../../src/formats/read-any';
import { addCosts } from '../../src/graph/costs';
import { NO_CELL } from '../../src/graph/graph';
import { NamedGraph } from '../../src/graph/named-graph';
import { narrate } from '../../src/run/narration';
import { algorithmsToGoal } from '../../src/run/phases';
import { applyChanges } from '../../src/run/setup';
import { Timeline } from '../../src/run/timeline';
import { diameterOf } from '../support/brute-force';
import { anyGraph, fc, frameAtEndOf, framesOf, routeBy, setupOf, timelineOf } from '../support/runs';

const anySolver = fc.constantFrom(...SEARCHES.filter(({ needs }) => needs === ANY_GRAPH).map(({ id }) => id));

function searched(drawn, solver) {
  const setup = applyChanges(setupOf(), { drawn, solver, stopAtGoal: false });
  return new Timeline(setup, algorithmsToGoal(setup)).record();
}

test('every solver but the wall follower takes a graph', () => {
  const graph = readMazeOrGraph('A B 1').maze;
  expect(SEARCHES.filter((solver) => whyUnsupported(graph, solver)).map(({ id }) => id)).toEqual([
    'wall-follower',
  ]);
  expect(() => routeBy('wall-follower', graph, { start: 0, goals: [1] })).toThrow('walls to follow');
});

test('a whole run on a two-way graph is narrated with no compass, and its diameter is right', () => {
  fc.assert(
    fc.property(
      anyGraph.filter(({ isDirected }) => !isDirected),
      anySolver,
      (drawn, solver) => {
        const timeline = timelineOf(applyChanges(setupOf(), { drawn, solver, start: 'v0' }));
        expect(timeline.findings.exactDiameter ?? timeline.spans.at(-1).farthest).toBe(diameterOf(drawn));
        const sentences = Array.from(framesOf(timeline), narrate).join('\n');
        expect(sentences).not.toMatch(/undefined|\b(north|east|south|west)\b/);
      },
    ),
  );
});

test('the sums in a search’s sentences are exact, whichever way the edges go', () => {
  fc.assert(
    fc.property(anyGraph, anySolver, (drawn, solver) => {
      const sentences = Array.from(framesOf(searched(drawn, solver)), narrate).join('\n');
      expect(sentences).not.toMatch(/undefined|NaN|-1|\.\d{4}/);
      for (const [, ...sum] of sentences.matchAll(/([\d.]+) \+ ([\d.]+) = ([\d.]*\d)[,.]/g)) {
        const [one, other, total] = sum.map((number) => Math.round(1000 * number));
        expect(one + other).toBe(total);
      }
    }),
  );
});

test('the board keeps each cell’s parent, even across an edge that costs 0', () => {
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const { board } = frameAtEndOf(searched(graph, 'dijkstra'), 'solve');
      expect(board.parentOf(0)).toBe(NO_CELL);
      for (let cell = 1; cell < graph.size; cell++) {
        if (board.distance[cell] < 0) continue;
        const parent = board.parentOf(cell);
        expect(graph.neighbours(parent)).toContain(cell);
        expect(addCosts(board.distance[parent], graph.cost(parent, cell))).toBe(board.distance[cell]);
        expect(board.routeTo(cell).at(-1)).toBe(0);
      }
    }),
  );
});

test('a graph has a cost for each way, and refuses what it cannot hold', () => {
  const vertices = [...'AB'].map((name, x) => ({ name, x, y: 0, estimate: 0 }));
  const edges = [
    [0, 1, 0],
    [1, 0, 2.5],
  ];
  const graph = new NamedGraph({ vertices, edges, isDirected: true });
  expect([graph.cost(0, 1), graph.cost(1, 0), graph.edges]).toEqual([0, 2.5, edges]);
  for (const wrong of [edges, [[0, 1, -1]], [[0, 1, 0.0001]], [[0, 2, 1]], [[1, 1, 1]]])
    expect(() => new NamedGraph({ vertices, edges: wrong })).toThrow(RangeError);
});
