import { cross, range } from 'd3-array';
import { expect, test } from 'vitest';
import { allTwoWay, subgraph, withCosts, withEdge, withNewVertex } from '../../src/graph/graph-edits';
import { NamedGraph } from '../../src/graph/named-graph';
import { CLRS_DIJKSTRA } from '../../src/teaching/example-graphs';
import { fc } from '../support/runs';

const SIZE = 4;
const anyCost = fc.constantFrom(undefined, 0, 0.5, 2);
const anyEdit = fc
  .tuple(fc.nat(SIZE - 1), fc.nat(SIZE - 1), anyCost, anyCost)
  .filter(([one, other]) => one !== other);

function expectMatrix(data, matrix) {
  const graph = new NamedGraph(data);
  const pairs = cross(range(graph.size), range(graph.size));
  for (const [from, to] of pairs)
    expect(graph.isLinked(from, to) ? graph.cost(from, to) : undefined).toBe(matrix[from][to]);
  expect(graph.isDirected).toBe(pairs.some(([from, to]) => matrix[from][to] !== matrix[to][from]));
}

test('edits agree with a matrix, and a graph is directed exactly while that is not symmetric', () => {
  fc.assert(
    fc.property(fc.array(anyEdit, { maxLength: 12 }), (edits) => {
      let data = range(SIZE).reduce((graph, x) => withNewVertex(graph, x, 0), { vertices: [], edges: [] });
      const matrix = range(SIZE + 1).map(() => []);
      for (const [one, other, there, back] of edits) {
        data = withCosts(data, one, other, { there, back });
        matrix[one][other] = there;
        matrix[other][one] = back;
        expectMatrix(data, matrix);
      }
      expectMatrix(withNewVertex(data, 9, 9), matrix);
      expectMatrix(subgraph(data, range(SIZE - 1)), matrix);
    }),
  );
});

test('a new cost leaves an edge’s direction, and the way back, alone', () => {
  const graph = new NamedGraph(withEdge(withEdge(CLRS_DIJKSTRA, 0, 1, 6), 1, 3, 8));
  expect([graph.cost(0, 1), graph.isLinked(1, 0), graph.cost(1, 3), graph.cost(3, 1)]).toEqual([
    6,
    false,
    8,
    3,
  ]);
});

test('made two-way, a pair keeps its lower cost', () => {
  const graph = new NamedGraph(allTwoWay(CLRS_DIJKSTRA));
  expect([graph.isDirected, graph.edges.length, graph.cost(3, 1), graph.cost(1, 0)]).toEqual([
    false,
    8,
    2,
    10,
  ]);
});
