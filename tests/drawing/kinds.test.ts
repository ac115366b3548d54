import { expect, test } from 'vitest';
import { kindOf } from '../../src/drawing/kinds';
import { paintFrame, paintPicture } from '../../src/drawing/paint';
import { AT_REST, pictureOf, withMarkers } from '../../src/drawing/picture';
import { DEFAULT_VIEW } from '../../src/drawing/view';
import { finish } from '../../src/graph/job';
import { NamedGraph } from '../../src/graph/named-graph';
import { Cursor } from '../../src/run/cursor';
import { timelineOf } from '../support/runs';

const PALETTE = new Proxy(
  { theme: 'light', edge: '#010101' },
  { get: (own, name) => own[name] ?? '#808080' },
);
const VIEWPORT = { width: 900, height: 900 };

function outlinesOf(paint, isWanted) {
  const outlines = [];
  paint({
    tile() {},
    text() {},
    bitmap() {},
    shape: (outline, style) => isWanted(style) && outlines.push(outline),
  });
  return outlines;
}

test.each([
  [20, 190],
  [60, 0],
])('a picture of a complete graph of %i has every edge, and a frame draws %i of them', (size, inFrame) => {
  const vertices = Array.from({ length: size }, (_, index) => {
    const angle = (2 * Math.PI * index) / size;
    return { name: `v${index}`, x: 12 * Math.cos(angle), y: 12 * Math.sin(angle), estimate: 0 };
  });
  const edges = vertices.flatMap((_, one) => vertices.slice(0, one).map((_, other) => [one, other, 1]));
  const drawn = new NamedGraph({ vertices, edges });
  const picture = pictureOf(
    new Cursor(timelineOf({ drawn, start: 'v0', goals: ['v1'] })).seek(0),
    DEFAULT_VIEW,
  );
  const layout = kindOf(drawn).layOut(VIEWPORT);
  const linesOf = (paint) =>
    outlinesOf(paint, ({ stroke }) => stroke === PALETTE.edge)
      .join('')
      .split('M')
      .slice(1);

  const whole = linesOf((pen) => finish(paintPicture(pen, picture, layout, PALETTE)));
  expect(new Set(whole).size).toBe((size * (size - 1)) / 2);
  expect(
    linesOf((pen) => paintFrame({ pen, picture, layout, palette: PALETTE, motion: AT_REST })),
  ).toHaveLength(inFrame);
});

test('a hidden marker leaves no doorway to give it away', () => {
  const timeline = timelineOf({ rows: 3, cols: 3, start: 'a2', goals: ['c2'] });
  const picture = pictureOf(new Cursor(timeline).seek(0), DEFAULT_VIEW);
  const layout = kindOf(timeline.plan.grid).layOut(VIEWPORT);
  const borderLength = (roles) => {
    const shown = withMarkers(picture, ({ role }) => roles.includes(role));
    const paint = (pen) => paintFrame({ pen, picture: shown, layout, palette: PALETTE, motion: AT_REST });
    const strokes = outlinesOf(paint, ({ width }) => width === layout.wall)
      .join('')
      .matchAll(/M(\S+) (\S+?)L(\S+) ([\d.]+)/g);
    return [...strokes].reduce(
      (sum, [, x, y, right, bottom]) => sum + (right - x + (bottom - y)) / layout.size,
      0,
    );
  };
  expect([['start', 'goal'], ['start'], [], ['start', 'goal']].map(borderLength)).toEqual([10, 11, 12, 10]);
});
