import { expect, test } from 'vitest';
import { SEARCHES } from '../../src/algorithms/catalogue';
import { verdictOnEstimates } from '../../src/algorithms/estimates';
import { withEstimates } from '../../src/formats/graphs/estimates';
import { readMazeOrGraph } from '../../src/formats/read-any';
import { routeCost } from '../../src/graph/costs';
import { finish } from '../../src/graph/job';
import { NamedGraph } from '../../src/graph/named-graph';
import { distanceBetween, intersects } from '../../src/graph/plane';
import { readExploreLink } from '../../src/links/explore-link';
import { packMaze } from '../../src/links/packed-maze';
import { Cursor } from '../../src/run/cursor';
import { narrate } from '../../src/run/narration';
import { applyChanges, DEFAULT_SETUP } from '../../src/run/setup';
import { Timeline } from '../../src/run/timeline';
import { makeTraceTable } from '../../src/run/trace-table';
import { anyGraphData, graphDataOf, ROMANIA } from '../support/graphs';
import { fc } from '../support/runs';

const { maze } = readMazeOrGraph(ROMANIA);
const solved = (solver, drawn = maze) =>
  new Timeline(applyChanges(DEFAULT_SETUP, { drawn, solver, start: 'Arad', goals: ['Bucharest'] })).record();
const BEST = 'Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest';
const SHORTEST = 'Arad, Sibiu, Fagaras, Bucharest';

test.each([
  ['dijkstra', BEST, 418],
  ['astar', BEST, 418],
  ['bfs', SHORTEST, 450],
  ['greedy', SHORTEST, 450],
])('%s gives the published route through Romania', (solver, names, cost) => {
  const { route } = solved(solver).findings;
  expect([route.map((cell) => maze.nameOf(cell)).join(', '), routeCost(maze, route)]).toEqual([names, cost]);
});

test('A* takes the towns at the published values of f', () => {
  const timeline = solved('astar');
  const { rows } = finish(makeTraceTable(timeline, timeline.spans[0]));
  expect(rows.slice(1).map(({ taken }) => taken.label)).toEqual([366, 393, 413, 415, 417, 418]);
});

test('a table of estimates is judged against the true costs', () => {
  const verdictWith = (table) => {
    const drawn = new NamedGraph(withEstimates(graphDataOf(maze), table).data);
    return verdictOnEstimates(drawn, solved('astar', drawn).plan.goals).text;
  };
  const table = ROMANIA.split('Estimates:')[1];
  expect(verdictWith(table)).toMatch(/admissible .* and consistent/);
  expect(verdictWith(table.replace('Pitesti 100', 'Pitesti 102'))).toMatch(
    /^Too high.*102 at Pitesti, where the true cost is 101/,
  );
  expect(verdictWith("h = {'Arad': 400}")).toMatch(/^Inconsistent: h drops from 400 at Arad/);
  expect(verdictWith('')).toMatch(/every h is 0/);
});

test('Romania is laid out with no crossing, and the same every time', () => {
  const { vertices, edges } = graphDataOf(maze);
  const segments = edges.map(([one, other]) => [vertices[one], vertices[other]]);
  expect(segments.filter((one) => segments.some((other) => intersects(one, other)))).toEqual([]);
  expect(
    Math.min(
      ...vertices.flatMap((one, index) =>
        vertices.slice(0, index).map((other) => distanceBetween(one, other)),
      ),
    ),
  ).toBeGreaterThan(1);
  expect(graphDataOf(readMazeOrGraph(ROMANIA).maze)).toEqual({ vertices, edges });
});

test('every solver that fits agrees with Floyd and Warshall, and speaks of no cells', () => {
  fc.assert(
    fc.property(
      anyGraphData,
      fc.constantFrom(...SEARCHES.filter(({ id }) => id !== 'wall-follower')),
      (data, solver) => {
        const drawn = new NamedGraph({
          ...data,
          vertices: data.vertices.map((vertex) => ({ ...vertex, estimate: 0 })),
        });
        const least = data.vertices.map((_, one) =>
          data.vertices.map((_, other) => (one === other ? 0 : Infinity)),
        );
        for (const [one, other, cost] of data.edges)
          least[one][other] = least[other][one] = solver.least === 'cost' ? cost : 1;
        for (const via of least.keys())
          for (const row of least)
            for (const to of least.keys()) row[to] = Math.min(row[to], row[via] + least[via][to]);
        const timeline = new Timeline(applyChanges(DEFAULT_SETUP, { drawn, solver: solver.id })).record();
        const [{ route }, truth] = [timeline.findings, least[0].at(-1)];
        expect(route === null).toBe(truth === Infinity);
        if (route && solver.least)
          expect(solver.least === 'cost' ? routeCost(drawn, route) : route.length - 1).toBe(truth);
        const cursor = new Cursor(timeline);
        for (let position = 0; position <= timeline.length; position++)
          expect(narrate(cursor.seek(position))).not.toMatch(
            /\b(cells?|passages?|walls?|maze|undefined|NaN)\b/i,
          );
      },
    ),
    { numRuns: 300 },
  );
});

test('a link that asks for the wall follower on a graph gets the cause', () => {
  expect(readExploreLink(`maze=${packMaze(maze)}&solver=wall-follower`).problems).toEqual([
    expect.stringContaining('and a graph has none'),
  ]);
});
