import { cross, least, min, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { gapTo } from '../../src/drawing/graph/shapes';
import { legendOf } from '../../src/drawing/legend';
import { textWidth } from '../../src/drawing/pens/font';
import { pictureOf } from '../../src/drawing/picture';
import { layOut } from '../../src/graph/graph-layout';
import { NamedGraph } from '../../src/graph/named-graph';
import { distanceBetween } from '../../src/graph/plane';
import { Random } from '../../src/graph/random';
import { EXPLORE_VIEW } from '../../src/links/explore-link';
import { CLRS_DIJKSTRA, ROMANIA } from '../../src/teaching/example-graphs';
import { speakCell } from '../../src/ui/parts/picture/describe';
import { anyGraphData } from '../support/graphs';
import { painted, PALETTE, pointsAlong, strokesOf } from '../support/painted';
import { fc, frameAtEndOf, framesOf, timelineOf } from '../support/runs';

const LAPTOP = { width: 816, height: 564 };
const PRESENTED = { width: 480, height: 568, minTextSize: 18 };

function laidOut({ vertices, edges, isDirected }) {
  const points = layOut(vertices.length, edges);
  return { vertices: vertices.map((vertex, cell) => ({ ...vertex, ...points[cell] })), edges, isDirected };
}

function numbered(size, edges, isDirected = false) {
  return laidOut({
    vertices: range(size).map((cell) => ({ name: `v${cell}`, estimate: 0 })),
    edges,
    isDirected,
  });
}

/** Sedgewick and Wayne's tinyEWD. Two of its pairs cost the same both ways. */
const TINY_EWD = numbered(
  8,
  '4 5 .35,5 4 .35,4 7 .37,5 7 .28,7 5 .28,5 1 .32,0 4 .38,0 2 .26,7 3 .39,1 3 .29,2 7 .34,6 2 .4,3 6 .52,6 0 .58,6 4 .93'
    .split(',')
    .map((edge) => edge.split(' ').map(Number)),
  true,
);
const K5 = numbered(
  5,
  cross(range(5), range(5)).flatMap(([one, other]) => (one < other ? [[one, other, 10 * one + other]] : [])),
);

/** Each vertex is joined to one or two of the five before it. */
function sparse(size) {
  const random = new Random(size);
  const edges = range(1, size).flatMap((cell) =>
    random
      .shuffled(range(Math.max(0, cell - 5), cell))
      .slice(0, 1 + random.below(2))
      .map((earlier) => [earlier, cell, random.below(20)]),
  );
  return numbered(size, edges, true);
}

function runOn(data, solver, start = data.vertices[0].name, goal = data.vertices.at(-1).name) {
  return timelineOf({ drawn: new NamedGraph(data), solver, start, goals: [goal] });
}

const boxOf = ({ text, x, y, size }) => ({
  x,
  y,
  width: textWidth(text, size),
  height: 0.75 * size,
  cornerRadius: 0,
});
const overlap = (one, other) =>
  2 * Math.abs(one.x - other.x) < one.width + other.width &&
  2 * Math.abs(one.y - other.y) < one.height + other.height;
const isEdgeLine = ({ outline, stroke, fill }) => stroke && !fill && !/[ah]/.test(outline);
const headsOf = (shapes) =>
  shapes
    .filter(({ outline, stroke }) => !stroke && !outline.includes('a'))
    .flatMap(({ outline }) => strokesOf(outline));

describe.each([
  ['Romania, presented', () => runOn(ROMANIA, 'astar', 'Arad', 'Bucharest'), PRESENTED, 15],
  [
    'Romania, pasted and presented',
    () => runOn(laidOut(ROMANIA), 'astar', 'Arad', 'Bucharest'),
    PRESENTED,
    14,
  ],
  ['Romania on a laptop', () => runOn(ROMANIA, 'astar', 'Arad', 'Bucharest'), LAPTOP, 15],
  ['CLRS', () => runOn(CLRS_DIJKSTRA, 'dijkstra', 's', 'x'), PRESENTED, 18],
  ['tinyEWD', () => runOn(TINY_EWD, 'dijkstra'), LAPTOP, 15],
  ['K5', () => runOn(K5, 'dijkstra'), LAPTOP, 20],
  ['30 vertices', () => runOn(sparse(30), 'dijkstra'), LAPTOP, 13],
])('%s', (_, run, viewport, leastSize) => {
  test('has every name, label and weight by its owner, and clear of the rest, at every step', () => {
    for (const frame of framesOf(run())) {
      if (frame.span.subject !== 'route') continue;
      const graph = frame.board.maze;
      const picture = pictureOf(frame, EXPLORE_VIEW);
      const { texts, shapes, layout } = painted(picture, viewport);
      const vertices = range(graph.size).map((cell) => layout.diagram.shapeOf(cell));
      const nearest = (box) => least(range(graph.size), (cell) => gapBetween(vertices[cell], box));
      const written = texts.filter(({ weight }) => weight !== 700);
      const inside = vertices.map((shape) => written.filter((text) => gapTo(shape, text) < 0));
      const outside = written.filter((text) => !inside.flat().includes(text));
      const weights = outside.filter(({ colour }) => colour === PALETTE.ink);
      const labels = outside.filter(({ colour }) => colour === PALETTE.focus);

      // A lowered label is read as one with the value that is struck out before it.
      const withOldValue = (label, cell) => {
        if (cell !== picture.lowering?.cell) return label;
        const old = outside.find(({ text, y }) => y === label.y && text === String(picture.lowering.from));
        return { ...label, text: `${old.text} ${label.text}`, x: (old.x + label.x) / 2 };
      };

      expect(inside.map((lines) => lines.map(({ text }) => text).join(' '))).toEqual(graph.names);
      expect(min(written, ({ size }) => size)).toBeGreaterThanOrEqual(leastSize);
      const costs = graph.edges.filter(([from, to, cost]) => from < to || graph.cost(to, from) !== cost);
      expect(weights.map(({ text }) => text).sort()).toEqual(costs.map(([, , cost]) => String(cost)).sort());
      for (const weight of weights) expect(String(graph.cost(...layout.edgeAt(weight)))).toBe(weight.text);
      if (frame.board.hasDistances) {
        const isRated = frame.span.id === 'solve';
        const expected = range(graph.size).map((cell) => {
          const g = frame.board.distance[cell];
          return `${cell}: ${g < 0 ? '∞' : g + (isRated ? graph.vertices[cell].estimate : 0)}`;
        });
        expect(
          labels.map((label, cell) => `${nearest(boxOf(withOldValue(label, cell)))}: ${label.text}`),
        ).toEqual(expected);
      }

      const lines = shapes
        .filter(isEdgeLine)
        .flatMap(({ outline }) => strokesOf(outline).flatMap(pointsAlong));
      const clashing = outside.filter((text) => {
        const box = boxOf(text);
        return (
          outside.some((other) => other !== text && overlap(box, boxOf(other))) ||
          vertices.some((shape) => gapBetween(shape, box) <= 0) ||
          lines.some((point) => gapTo(box, point) <= 0) ||
          Math.abs(box.x - viewport.width / 2) + box.width / 2 > viewport.width / 2 ||
          Math.abs(box.y - viewport.height / 2) + box.height / 2 > viewport.height / 2
        );
      });
      expect(clashing, `step ${frame.position}`).toEqual([]);
    }
  });
});

function gapBetween(shape, box) {
  const clamp = (value, middle, length) =>
    Math.max(middle - length / 2, Math.min(middle + length / 2, value));
  return gapTo(shape, { x: clamp(shape.x, box.x, box.width), y: clamp(shape.y, box.y, box.height) });
}

test.each([
  ['CLRS', CLRS_DIJKSTRA],
  ['tinyEWD', TINY_EWD],
  ['K5', K5],
])('in %s, each one-way edge has an arrowhead at its end, and nothing else has one', (_, data) => {
  for (const frame of framesOf(runOn(data, 'dijkstra'))) {
    const graph = frame.board.maze;
    const { shapes, layout } = painted({ ...pictureOf(frame, EXPLORE_VIEW), markers: [] }, LAPTOP);
    const ends = headsOf(shapes).map(([, tip]) =>
      least(range(graph.size), (cell) => distanceBetween(layout.centre(cell), tip)),
    );
    const oneWay = graph.edges.filter(([from, to, cost]) => graph.cost(to, from) !== cost);
    expect(ends.sort()).toEqual(oneWay.map(([, to]) => to).sort());
  }
});

test('a maze as a graph has its names inside, and shows parents with no arrowheads', () => {
  const frame = frameAtEndOf(timelineOf({ rows: 3, cols: 4, stopAtGoal: false }), 'solve');
  const picture = { ...pictureOf(frame, { ...EXPLORE_VIEW, form: 'graph' }), markers: [] };
  const { shapes, texts, layout } = painted(picture, LAPTOP);
  expect(headsOf(shapes)).toEqual([]);
  expect(
    shapes.filter(({ stroke }) => stroke === PALETTE.focus).flatMap(({ outline }) => strokesOf(outline)),
  ).toHaveLength(11);
  for (const cell of range(12))
    expect(texts).toContainEqual(
      expect.objectContaining({ text: layout.grid.nameOf(cell), ...layout.centre(cell) }),
    );
});

test('of a pair with a cost each way, the search marks, and the pointer picks, the right arrow', () => {
  for (const frame of framesOf(runOn(CLRS_DIJKSTRA, 'dijkstra', 's', 'x'))) {
    if (frame.step?.name !== 'lower') continue;
    const { shapes, texts, layout } = painted(pictureOf(frame, EXPLORE_VIEW), LAPTOP);
    const tried = shapes.find((shape) => isEdgeLine(shape) && shape.stroke === PALETTE['waiting-edge']);
    expect(layout.edgeAt(strokesOf(tried.outline)[0].at(-1))).toEqual([frame.step.other, frame.step.cell]);
    expect(texts.filter(({ colour }) => colour === PALETTE.muted).map(({ text }) => +text)).toEqual([
      frame.board.oldDistance,
    ]);
  }
  expect.assertions(6);
});

test('a large graph keeps its start and goal in sight, says what it leaves out, and has it all when zoomed', () => {
  const picture = pictureOf(frameAtEndOf(runOn(sparse(150), 'dijkstra'), 'solve'), EXPLORE_VIEW);
  const legendAt = (viewport) =>
    legendOf(picture, PALETTE, painted(picture, viewport).layout)
      .map(({ text }) => text)
      .join();
  expect(painted(picture, LAPTOP).texts.map(({ text }) => text)).toEqual(expect.arrayContaining(['S', 'G']));
  expect(legendAt(LAPTOP)).toMatch(/names/);
  expect(legendAt({ ...LAPTOP, zoom: { size: 150, row: 5, col: 5 } })).not.toMatch(/names|no room to show/);
});

test('any graph, even with its vertices on one spot, can be painted in any room', () => {
  const anySide = fc.constantFrom(0, 60, 300, 900);
  fc.assert(
    fc.property(
      anyGraphData,
      anySide,
      anySide,
      fc.boolean(),
      fc.boolean(),
      (data, width, height, isDirected, isHeaped) => {
        const vertices = data.vertices.map((vertex) => (isHeaped ? { ...vertex, x: 0, y: 0 } : vertex));
        const frame = frameAtEndOf(runOn({ vertices, edges: data.edges, isDirected }, 'astar'), 'solve');
        const { shapes, texts } = painted(pictureOf(frame, EXPLORE_VIEW), { width, height });
        expect(
          shapes.map(({ outline }) => outline).join() + texts.map(({ x, y }) => x + y).join(),
        ).not.toMatch(/NaN|Infinity/);
      },
    ),
    { numRuns: 60 },
  );
});

test('a screen reader is told which way the edges go, and of a cost of 0', () => {
  const data = {
    ...CLRS_DIJKSTRA,
    edges: [
      [0, 1, 0],
      [2, 0, 0.5],
    ],
  };
  const picture = pictureOf(frameAtEndOf(runOn(data, 'dijkstra'), 'solve'), EXPLORE_VIEW);
  expect(speakCell(picture, 0)).toContain('s: leads to t (cost 0); edges in from x');
  expect(speakCell(picture, 1)).toContain('t: no edges out; edges in from s');
});
