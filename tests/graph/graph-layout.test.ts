import { cross, min, range } from 'd3-array';
import { expect, test } from 'vitest';
import { layOut } from '../../src/graph/graph-layout';

const pairsOf = (size) => cross(range(size), range(size)).filter(([one, other]) => one < other);

test.each([
  ['a complete graph', 30, () => true],
  ['a complete graph', 200, () => true],
  ['a star', 200, ([one]) => one === 0],
  ['two sides, fully joined', 100, ([one, other]) => (one + other) % 2 === 1],
])('no two vertices overlap in %s of %i', (_, size, isEdge) => {
  const points = layOut(size, pairsOf(size).filter(isEdge));
  const gap = ([one, other]) => Math.hypot(points[one].x - points[other].x, points[one].y - points[other].y);
  // A vertex is drawn 0.6 across.
  expect(min(pairsOf(size), gap)).toBeGreaterThan(0.6);
});
