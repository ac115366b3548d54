import { expect, test } from 'vitest';
import { legendOf } from '../../src/drawing/legend';
import { toPixel } from '../../src/drawing/pens/palette';
import { pictureOf } from '../../src/drawing/picture';
import { DEFAULT_VIEW } from '../../src/drawing/view';
import { readWallArt } from '../../src/formats/mazes/wall-art';
import { numbered } from '../../src/formats/text/lines';
import { frameWriter } from '../../src/formats/writers/frame-text';
import { writeToString } from '../../src/formats/writers/text-writer';
import { NamedGraph } from '../../src/graph/named-graph';
import { SEVEN_TOWNS } from '../../src/teaching/example-graphs';
import { factsOf } from '../../src/ui/parts/editor/facts';
import { passagesOf } from '../support/brute-force';
import { painted, PALETTE, strokesOf } from '../support/painted';
import { frameAtEndOf, framesOf, timelineOf } from '../support/runs';

const mazeRun = (solver, shape = 'square') =>
  timelineOf({ solver, shape, rows: 7, cols: 9, braid: 100, costs: true });
const townsRun = (solver) =>
  timelineOf({ solver, drawn: new NamedGraph(SEVEN_TOWNS), start: 'A', goals: ['G'] });
const square = (side) => ({ width: side, height: side });

test.each([
  ['mst-prim', ['start']],
  ['mst-kruskal', []],
])('%s has the markers %j, from the first step of the carving', (solver, roles) => {
  for (const frame of framesOf(mazeRun(solver)))
    expect(pictureOf(frame, DEFAULT_VIEW).markers.map(({ role }) => role)).toEqual(roles);
});

test.each(['square', 'hex', 'triangle', 'polar'])(
  'on a %s maze, each rejected passage has a cross in every form',
  (shape) => {
    const frame = frameAtEndOf(mazeRun('mst-kruskal', shape), 'solve');
    expect(frame.board.counts.rejected).toBeGreaterThan(0);
    for (const [form, side] of [
      ['rooms', 1200],
      ['picture', 300],
      ['graph', 1200],
      ['graph', 400],
    ]) {
      const { shapes } = painted(pictureOf(frame, { ...DEFAULT_VIEW, form }), square(side));
      const crosses = shapes.filter(({ stroke, dash }) => stroke === PALETTE.goal && !dash);
      expect(
        crosses.flatMap(({ outline }) => strokesOf(outline)),
        form,
      ).toHaveLength(frame.board.counts.rejected);
    }
  },
);

test.each(['square', 'hex'])(
  'a bitmap of a %s maze bars the rejected passages, and its legend says so',
  (shape) => {
    const picture = pictureOf(frameAtEndOf(mazeRun('mst-kruskal', shape), 'solve'), DEFAULT_VIEW);
    const { pixels, layout } = painted(picture, square(110));
    expect(layout.detail).toBe('pixels');
    expect(pixels).toContain(toPixel(PALETTE.goal));
    expect(legendOf(picture, PALETTE, layout).map(({ text }) => text)).toContain('rejected');
  },
);

test('on a graph, the states of edges differ by more than colour', () => {
  const { shapes } = painted(
    pictureOf(frameAtEndOf(townsRun('mst-prim'), 'solve'), DEFAULT_VIEW),
    square(800),
  );
  const patternOf = (colour) => {
    const { width, dash } = shapes.find(({ stroke, fill }) => stroke === colour && !fill);
    return `${width} ${dash}`;
  };
  expect(new Set([PALETTE.focus, PALETTE['waiting-edge'], PALETTE.goal].map(patternOf)).size).toBe(3);
});

test('the text marks the tree, and opens as the same maze', () => {
  const frame = frameAtEndOf(mazeRun('mst-kruskal'), 'solve');
  const text = writeToString(frameWriter(frame));
  const { counts, maze } = frame.board;
  expect(text.match(/\*/g)).toHaveLength(maze.size + counts.accepted);
  expect(text.match(/#/g)).toHaveLength(counts.rejected);
  expect(passagesOf(readWallArt(numbered(text.trimEnd().split('\n'))).maze)).toEqual(passagesOf(maze));
});

test('the editor gives a tree’s total, and no route or diameter', () => {
  expect(factsOf(townsRun('mst-kruskal')).map(({ name, value }) => `${name}: ${value}`)).toEqual([
    'Kruskal tree: 6 edges, total 36',
    'Independent cycles: 6',
    'Separate pieces: none, all is joined',
  ]);
});
