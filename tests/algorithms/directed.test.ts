// Every search, on graphs with one-way edges, a cost for each way, and costs of 0 or with decimals.
import { describe, expect, test } from 'vitest';
import { SEARCHES } from '../../src/algorithms/catalogue';
import { trueCosts } from '../../src/algorithms/estimates';
import { ANY_GRAPH } from '../../src/algorithms/needs';
import { addCosts, checkCost, routeCost } from '../../src/graph/costs';
import { finish } from '../../src/graph/job';
import { findRoute } from '../../src/run/solve-maze';
import { fc } from '../support/runs';

/** Whole thousandths, or null for no edge. The few small ones make many ties. */
const anyMatrix = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 6 }))
  .chain(([size, sparseness]) => {
    const entry = fc.oneof(
      { weight: sparseness, arbitrary: fc.constant(null) },
      { weight: 3, arbitrary: fc.constantFrom(0, 0, 100, 200, 300, 1500) },
      { weight: 1, arbitrary: fc.nat(99_999_000) },
    );
    const line = (item) => fc.array(item, { minLength: size, maxLength: size });
    return line(line(entry)).map((rows) => rows.map((row, from) => row.with(from, null)));
  });

const anyProblem = fc
  .tuple(anyMatrix, fc.array(fc.nat(), { minLength: 2, maxLength: 3 }), fc.boolean())
  .map(([matrix, numbers, stopAtGoal]) => {
    const [start, ...goals] = numbers.map((number) => number % matrix.length);
    return { matrix, start, goals: [...new Set(goals)], stopAtGoal };
  });

function graphOf(matrix) {
  const cells = [...matrix.keys()];
  return {
    size: matrix.length,
    isDirected: true,
    neighbours: (from) => cells.filter((to) => matrix[from][to] !== null),
    predecessors: (to) => cells.filter((from) => matrix[from][to] !== null),
    cost: (from, to) => matrix[from][to] / 1000,
  };
}

/** Every route from the last cell to a goal that repeats no cell. */
function everyRoute(matrix, goals, route) {
  const last = route.at(-1);
  const onwards = [...matrix.keys()].filter((next) => matrix[last][next] !== null && !route.includes(next));
  return [
    ...(goals.includes(last) ? [route] : []),
    ...onwards.flatMap((next) => everyRoute(matrix, goals, [...route, next])),
  ];
}

const thousandthsOf = (matrix, route) =>
  route.slice(1).reduce((sum, cell, index) => sum + matrix[route[index]][cell], 0);
const leastCost = (matrix, goals, from) =>
  Math.min(...everyRoute(matrix, goals, [from]).map((route) => thousandthsOf(matrix, route))) / 1000;

const LEAST_MOVES = ['bfs', 'bidirectional', 'dead-end-fill', 'bfs-late', 'bfs-late-no-skip'];
const LEAST_COST = ['dijkstra', 'astar'];

describe.each(SEARCHES.filter(({ needs }) => needs === ANY_GRAPH))('$id', (solver) => {
  test('follows the arrows, finds a route whenever there is one, and keeps its promise', () => {
    fc.assert(
      fc.property(
        anyProblem,
        fc.constantFrom(0, 0.2, 1.5, 99_999),
        ({ matrix, start, goals, stopAtGoal }, cap) => {
          const graph = graphOf(matrix);
          const isGoal = (cell) => goals.includes(cell);
          const search = {
            start,
            isGoal,
            stopAtGoal,
            goals: { cells: goals, has: isGoal },
            // The truth, cut off at some height, is consistent.
            estimate: (cell) => Math.min(cap, leastCost(matrix, goals, cell)),
            rows: () => [{ first: 0, end: graph.size }],
          };
          const route = finish(findRoute(graph, solver, search));
          const routes = everyRoute(matrix, goals, [start]);
          if (routes.length === 0) return void expect(route).toBeNull();
          expect(routes).toContainEqual(route);
          if (LEAST_MOVES.includes(solver.id))
            expect(route.length).toBe(Math.min(...routes.map(({ length }) => length)));
          if (LEAST_COST.includes(solver.id))
            expect(routeCost(graph, route)).toBe(leastCost(matrix, goals, start));
        },
      ),
      { numRuns: 300 },
    );
  });
});

test('the true cost to a goal is taken along the arrows', () => {
  fc.assert(
    fc.property(anyProblem, ({ matrix, goals }) => {
      expect(trueCosts(graphOf(matrix), goals)).toEqual(
        matrix.map((_, cell) => leastCost(matrix, goals, cell)),
      );
    }),
  );
});

test('costs add exactly, and one that could not is refused', () => {
  expect(addCosts(0.1, 0.2)).toBe(0.3);
  for (const cost of [0, 0.001, 1.005, 99_999]) expect(() => checkCost(cost)).not.toThrow();
  for (const cost of [-1, 0.0005, 99_999.001, NaN, Infinity])
    expect(() => checkCost(cost)).toThrow(RangeError);
});
