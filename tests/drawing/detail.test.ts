import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { kindAt } from '../../src/drawing/kinds';
import { legendOf } from '../../src/drawing/legend';
import { pathColour, pictureOf } from '../../src/drawing/picture';
import { EXPLORE_VIEW } from '../../src/links/explore-link';
import { SHAPE_IDS } from '../../src/maze/shapes';
import { painted, PALETTE, strokesOf } from '../support/painted';
import { frameAtEndOf, timelineOf } from '../support/runs';

const pictureAt = (setup, phase, view = {}) =>
  pictureOf(frameAtEndOf(timelineOf(setup), phase), { ...EXPLORE_VIEW, ...view });

function boxFor(picture, side) {
  const { width, height } = kindAt(picture.frame).geometry;
  return { width: side * width + 21, height: side * height + 21 };
}

/** What is painted, judged from the strokes of the pen alone. */
function marksIn(picture, viewport) {
  const { layout, texts, shapes } = painted(picture, viewport);
  const route = shapes.filter(({ stroke, fill }) => stroke === PALETTE[pathColour(picture)] && !fill);
  const isHollow = (line) =>
    shapes.some((other) => other.outline === line.outline && other.width < line.width);
  return {
    arrows: shapes.some(({ fill }) => fill === PALETTE.focus),
    outline: route.some(isHollow),
    numbers: texts.some(({ text, isSlanted }) => /^\d/.test(text) && !isSlanted),
    costs: texts.some(({ isSlanted }) => isSlanted),
    route: route.length > 0,
    legend: legendOf(picture, PALETTE, layout, { canZoom: true })
      .map(({ text }) => text)
      .join('|'),
  };
}

test.each(SHAPE_IDS)('as %s cells shrink, the arrows go, then the outline, then the numbers', (shape) => {
  const picture = pictureAt({ shape, gen: 'prim', rows: 11, cols: 11 }, 'walk-back');
  const stages = range(60, 12, -1).map((side) => {
    const marks = marksIn(picture, boxFor(picture, side));
    expect(marks.route).toBe(true);
    expect(marks.legend.includes('previous cell')).toBe(marks.arrows);
    expect(marks.legend.includes('zoom in')).toBe(!marks.numbers);
    return ['arrows', 'outline', 'numbers'].filter((name) => marks[name]).join(' ');
  });
  expect(stages.filter((stage, index) => stage !== stages[index - 1])).toEqual([
    'arrows outline numbers',
    'outline numbers',
    'numbers',
    '',
  ]);
});

test('a circle of nine rings has one clean line on a laptop, and zooming in brings back the rest', () => {
  const picture = pictureAt({ shape: 'polar', rows: 9 }, 'longest');
  const laptop = { width: 820, height: 560 };
  expect(marksIn(picture, laptop)).toMatchObject({
    route: true,
    arrows: false,
    outline: false,
    numbers: false,
  });
  expect(marksIn(picture, { ...laptop, zoom: { size: 60, row: 9, col: 9 } })).toMatchObject({
    arrows: true,
    outline: true,
    numbers: true,
  });
});

test('a lesson keeps the numbers along a route, where Explore draws a plain line', () => {
  const picture = pictureAt({}, 'walk-back');
  const count = (shown) => painted(shown, boxFor(shown, 22)).texts.length;
  const found = picture.frame.board.distance.filter((distance) => distance >= 0).length;
  expect(count({ ...picture, keepsRouteNumbers: true })).toBe(found);
  expect(count(picture)).toBeLessThan(found);
});

test('small cells have arrows once the numbers are turned off', () => {
  const picture = pictureAt({ rows: 20, cols: 20 }, 'solve', { numbers: false });
  expect(marksIn(picture, boxFor(picture, 22)).arrows).toBe(true);
});

test('the legend has a sample of a cost only where costs are written', () => {
  const picture = pictureAt({ costs: true, solver: 'dijkstra' }, 'solve');
  for (const side of range(8, 50)) {
    const { costs, legend } = marksIn(picture, boxFor(picture, side));
    expect(legend.includes('cost of a passage'), `${side}`).toBe(costs);
  }
});

test('a tiny maze does not fill the screen, and its dotted route runs through the middles of its cells', () => {
  const picture = pictureAt({ rows: 3, cols: 3, braid: 100, solver: 'dfs', goals: ['a2'] }, 'walk-back');
  const { layout, shapes } = painted(picture, { width: 1200, height: 900 });
  expect(layout.size).toBeLessThan(120);
  const dots = strokesOf(shapes.find(({ dash }) => dash).outline).flat();
  expect(dots.length).toBeGreaterThan(1);
  for (const { x } of dots) expect(x).toBeCloseTo(layout.centre(0).x, 0);
});
