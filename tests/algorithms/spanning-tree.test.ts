import { describe, expect, test } from 'vitest';
import { TREE_SOLVERS, whyUnsupported } from '../../src/algorithms/catalogue';
import { resultOf } from '../../src/algorithms/step';
import { Random } from '../../src/graph/random';
import { makeEdgeTable, waitingEdges } from '../../src/run/edge-table';
import { narrate } from '../../src/run/narration';
import { passagesOf } from '../support/brute-force';
import { CLRS_DIJKSTRA, CLRS_TREE, graphOf } from '../support/graphs';
import { anyGraph, anyMaze, anySeed, fc, framesOf, mazeOf, spanOf, timelineOf } from '../support/runs';

const thousandths = (maze, pairs) =>
  pairs.reduce((total, [one, other]) => total + Math.round(1000 * maze.cost(one, other)), 0);
const keyOf = (pairs) =>
  pairs
    .map(([a, b]) => `${Math.min(a, b)}-${Math.max(a, b)}`)
    .sort()
    .join();

/** Each cell's piece, named by its lowest cell. */
function piecesOf(size, pairs) {
  let piece = [...Array(size).keys()];
  for (const [one, other] of pairs) {
    const [kept, gone] = [piece[one], piece[other]].sort((a, b) => a - b);
    piece = piece.map((each) => (each === gone ? kept : each));
  }
  return piece;
}

/** By trying every set of edges. */
function cheapestForests(maze) {
  const edges = passagesOf(maze);
  const whole = piecesOf(maze.size, edges);
  const forests = Array.from({ length: 2 ** edges.length }, (_, bits) =>
    edges.filter((_, index) => bits & (1 << index)),
  ).filter(
    (chosen) =>
      chosen.length === maze.size - new Set(whole).size && `${piecesOf(maze.size, chosen)}` === `${whole}`,
  );
  const least = Math.min(...forests.map((forest) => thousandths(maze, forest)));
  return forests.filter((forest) => thousandths(maze, forest) === least);
}

const twoWayGraph = anyGraph.filter(({ isDirected }) => !isDirected);
const smallGraph = twoWayGraph.filter(({ edges }) => edges.length <= 11);
const mazeWithCosts = anySeed.map((seed) => mazeOf({ rows: 4, cols: 5, seed, braid: 100, costs: true }));
const runOf = (solver, drawn, start = 0) =>
  timelineOf({ drawn, solver, start: drawn.nameOf(start), goals: [drawn.nameOf(0)] });

describe.each(TREE_SOLVERS)('$id', (solver) => {
  test('gives a cheapest forest, however its ties are broken', () => {
    fc.assert(
      fc.property(smallGraph, anySeed, (graph, seed) => {
        const random = new Random(seed);
        const search = { start: random.below(graph.size), breakTie: (tied) => random.pick(tied) };
        expect(cheapestForests(graph).map(keyOf)).toContain(keyOf(resultOf(solver.grow(graph, search))));
      }),
    );
  });

  test('can be steered to every cheapest forest', () => {
    fc.assert(
      fc.property(smallGraph, (graph) => {
        for (const forest of cheapestForests(graph)) {
          const breakTie = (tied) =>
            tied.find((edge) =>
              keyOf(forest)
                .split(',')
                .includes(keyOf([edge])),
            ) ?? tied[0];
          expect(keyOf(resultOf(solver.grow(graph, { start: 0, breakTie })))).toBe(keyOf(forest));
        }
      }),
      { numRuns: 40 },
    );
  });

  test('says and shows at each step what is true of the edges so far', () => {
    fc.assert(
      fc.property(fc.oneof(twoWayGraph, anyMaze, mazeWithCosts), (maze) => {
        const timeline = runOf(solver.id, maze);
        const { rows } = makeEdgeTable(timeline, spanOf(timeline, 'solve'));
        const accepted = [];
        let queue = [];
        for (const frame of framesOf(timeline)) {
          const { step, board } = frame;
          if (step?.name === 'accept' || step?.name === 'reject') {
            const edge = [step.other, step.cell];
            const piece = piecesOf(maze.size, accepted);
            expect(keyOf([queue[0]])).toBe(keyOf([edge]));
            expect(step.name === 'reject').toBe(piece[step.cell] === piece[step.other]);
            if (step.name === 'accept') accepted.push(edge);
            expect(board.edges.of(...edge)).toBe(`${step.name}ed`);
            const row = rows.find(({ position }) => position === frame.position);
            expect([row.total, board.counts.total]).toEqual(
              Array(2).fill(thousandths(maze, accepted) / 1000),
            );
          }
          queue = waitingEdges(frame);
          if (step?.name !== 'done') continue;
          const pieces = piecesOf(maze.size, passagesOf(maze));
          expect(piecesOf(maze.size, accepted)).toEqual(pieces);
          const count = new Set(pieces.filter((_, cell) => !maze.isBlocked?.(cell))).size;
          expect(narrate(frame)).toContain(count > 1 ? `in ${count} pieces` : 'minimum spanning tree');
        }
        expect(timeline.spans.map(({ id }) => id)).toEqual(['solve']);
      }),
      { numRuns: 60 },
    );
  });

  test('gives the 37 of CLRS, and the 1.81 of Sedgewick and Wayne’s tinyEWG', () => {
    const tiny = graphOf(
      '0 1 2 3 4 5 6 7',
      `4 5 .35, 4 7 .37, 5 7 .28, 0 7 .16, 1 5 .32, 0 4 .38, 2 3 .17, 1 7 .19,
       0 2 .26, 1 2 .36, 1 3 .29, 2 7 .34, 6 2 .40, 3 6 .52, 6 0 .58, 6 4 .93`,
    );
    const totalOf = (graph) => spanOf(runOf(solver.id, graph), 'solve').counts.total;
    expect([CLRS_TREE, tiny].map(totalOf)).toEqual([37, 1.81]);
  });

  test('says that it needs two-way edges', () => {
    expect(whyUnsupported(CLRS_DIJKSTRA, solver)).toMatch(/needs two-way edges/);
  });
});

test('Prim takes only edges that lead out of its tree, beginning at the start', () => {
  const { tree } = runOf('mst-prim', CLRS_TREE, 4).findings;
  expect(tree.map(([from, to]) => CLRS_TREE.nameOf(from) + CLRS_TREE.nameOf(to)).join(' ')).toBe(
    'ed dc ci cf fg gh ha ab',
  );
});
