import { min, pairs, range } from 'd3-array';
import { lab } from 'd3-color';
import { expect, test } from 'vitest';
import { contoursOf } from '../../src/drawing/geometry/contours';
import { geometryOf } from '../../src/drawing/geometry/tilings';
import { kindOf } from '../../src/drawing/kinds';
import { legendOf } from '../../src/drawing/legend';
import { floorColours } from '../../src/drawing/marks/floor-colours';
import { costColour, terrainOf } from '../../src/drawing/marks/ground';
import { textWidth } from '../../src/drawing/pens/font';
import { fromPixel, toPixel } from '../../src/drawing/pens/palette';
import { pictureOf } from '../../src/drawing/picture';
import { DEFAULT_VIEW, RAMP_NAMES } from '../../src/drawing/view';
import { printedSvg } from '../../src/formats/writers/svg';
import { finish } from '../../src/graph/job';
import { distanceBetween, distanceToSegment } from '../../src/graph/plane';
import { Maze } from '../../src/maze/maze';
import { gridOn, SHAPE_IDS } from '../../src/maze/shapes';
import { painted, PALETTE, pointsAlong, strokesOf } from '../support/painted';
import { fc, frameAtEndOf, framesOf, timelineOf } from '../support/runs';

const gridOf = (rows, cols, shape = 'square') => gridOn({ shape, rows, cols, mask: null });
const roomFor = (rows, cols, side) => ({ width: cols * side + 20, height: rows * side + 20 });

function field(rows, cols, costOf, shape) {
  const draft = new Maze(gridOf(rows, cols, shape)).draft();
  draft.openAll();
  for (const cell of draft.grid.cells()) draft.setCellCost(cell, costOf(cell));
  return draft.finish();
}

const solved = (changes, phase = 'walk-back') =>
  frameAtEndOf(timelineOf({ solver: 'dijkstra', ...changes }), phase);
const legendTexts = (picture, layout) => legendOf(picture, PALETTE, layout).map(({ text }) => text);

test.each(SHAPE_IDS)(
  'on %s cells, a contour passes once between two neighbours that its level parts',
  (shape) => {
    const grid = gridOf(4, 6, shape);
    const geometry = geometryOf(grid);
    const anyHeights = fc.array(fc.integer({ min: -1, max: 30 }), {
      minLength: grid.size,
      maxLength: grid.size,
    });
    fc.assert(
      fc.property(anyHeights, (heights) => {
        const relief = { heightOf: (cell) => heights[cell], isJoined: () => true };
        const contours = contoursOf(geometry, range(grid.size), relief, 10, 0.5);
        for (const level of [10, 20, 30]) {
          const points = contours
            .filter((each) => each.level === level)
            .flatMap((each) => each.points.slice(1, -1));
          const parted = range(grid.size).flatMap((cell) =>
            grid
              .neighbours(cell)
              .filter((next) => heights[cell] >= 0 && heights[cell] < level && heights[next] >= level)
              .map((next) => [geometry.centre(cell), geometry.centre(next)]),
          );
          expect(points).toHaveLength(parted.length);
          for (const pair of parted)
            expect(points.some((point) => distanceToSegment(point, pair) < 1e-6)).toBe(true);
        }
      }),
      { numRuns: 25 },
    );
  },
);

test.each(SHAPE_IDS)('on %s cells, the contours of a cone are closed rings round its tip', (shape) => {
  const grid = gridOf(15, 29, shape);
  const geometry = geometryOf(grid);
  const tip = { x: geometry.width / 2, y: geometry.height / 2 };
  const relief = { heightOf: (cell) => distanceBetween(geometry.centre(cell), tip), isJoined: () => true };
  const rings = contoursOf(geometry, range(grid.size), relief, 2.1).filter(({ level }) => level < 5);
  expect(rings.map(({ level }) => level).sort()).toEqual([2.1, 4.2]);
  for (const { level, points } of rings) {
    expect(points.at(-1)).toEqual(points[0]);
    for (const point of points) expect(Math.abs(distanceBetween(point, tip) - level)).toBeLessThan(0.25);
  }
});

test('contours are five times as dense in forest, at the interval that the legend gives throughout', () => {
  const timeline = timelineOf({ drawn: field(1, 41, (cell) => (cell > 20 ? 5 : 1)), solver: 'dijkstra' });
  const view = { ...DEFAULT_VIEW, numbers: false };
  const { layout, shapes } = painted(pictureOf(frameAtEndOf(timeline, 'solve'), view), roomFor(1, 41, 20));
  const said = new Set();
  for (const frame of framesOf(timeline))
    for (const text of legendTexts(pictureOf(frame, view), layout))
      if (text.startsWith('contours')) said.add(text);
  expect([...said]).toEqual(['contours of equal cost, 10 apart']);
  const lines = strokesOf(shapes.find(({ stroke }) => stroke?.startsWith(PALETTE.contour)).outline);
  const columns = lines.map(([point]) => layout.unplace(point).x - 0.5);
  expect(columns).toEqual([10, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40]);
});

test('one very dear cell that is left waiting changes no other label, colour or contour', () => {
  const DEAR = 6 * 11 + 3;
  const [usual, extreme] = [20, 99_999].map((cost) => {
    const picture = pictureOf(
      solved({ drawn: field(8, 11, (cell) => (cell === DEAR ? cost : 1)) }),
      DEFAULT_VIEW,
    );
    expect(picture.frame.board.isFound(DEAR)).toBe(true);
    const { layout, texts, shapes } = painted(picture, roomFor(8, 11, 40));
    const floorOf = floorColours(picture, PALETTE, undefined);
    expect(floorOf(DEAR)).toBeDefined();
    const label = texts.find(({ text }) => text === String(cost + 8));
    expect(textWidth(label.text, label.size)).toBeLessThan(layout.size);
    return {
      texts: texts.filter((at) => layout.cellAt(at) !== DEAR),
      floors: range(88)
        .filter((cell) => cell !== DEAR)
        .map(floorOf),
      contours: shapes.find(({ stroke }) => stroke?.startsWith(PALETTE.contour)),
      said: legendTexts(picture, layout).find((text) => text.startsWith('contours')),
    };
  });
  expect(extreme).toEqual(usual);
  expect(extreme.contours).toBeDefined();
  expect(extreme.said).toBe('contours of equal cost, 2 apart');
});

test('among thin walls, a route of king’s moves touches no wall', () => {
  const frame = solved({ rows: 5, cols: 7, diagonals: 'king', solver: 'bfs' });
  const { shapes, layout } = painted(pictureOf(frame, DEFAULT_VIEW), roomFor(5, 7, 100));
  const line = shapes.find(({ stroke }) => stroke === PALETTE.goal);
  const [points] = strokesOf(line.outline);
  const walls = shapes
    .filter(({ stroke, width }) => stroke === PALETTE.ink && width === layout.wall)
    .flatMap(({ outline }) => strokesOf(outline).flatMap((stroke) => pairs(stroke)));
  expect(walls.length).toBeGreaterThan(10);
  const gaps = pairs(points)
    .flatMap(pointsAlong)
    .flatMap((point) => walls.map((wall) => distanceToSegment(point, wall)));
  expect(min(gaps)).toBeGreaterThan((line.width + layout.wall) / 2);
});

test('a contour does not run along a wall', () => {
  const grid = gridOf(1, 2);
  const relief = { heightOf: (cell) => 50 * cell, isJoined: () => false };
  expect(contoursOf(geometryOf(grid), [0, 1], relief, 10)).toEqual([]);
});

test('the 1 and the 5 of a grid of digits are shades like the rest, darker as they are dearer', () => {
  const terrain = terrainOf(field(9, 9, (cell) => 1 + (cell % 9)));
  const lightnesses = range(1, 10).map((cost) => lab(costColour(cost, PALETTE, terrain)).l);
  for (const index of range(1, 9)) expect(lightnesses[index]).toBeLessThan(lightnesses[index - 1] - 2);
});

test('one cell of another cost leaves the named grounds their colours', () => {
  const terrain = terrainOf(field(4, 4, (cell) => (cell === 7 ? 3 : [1, 5, 10][cell % 3])));
  expect([1, 5, 10].map((cost) => toPixel(costColour(cost, PALETTE, terrain)))).toEqual(
    [PALETTE.grass, PALETTE.forest, PALETTE.water].map(toPixel),
  );
});

test('under every ramp, examined grass, forest and water differ even in greyscale', () => {
  const frame = solved({ drawn: field(3, 3, (cell) => [1, 5, 10][cell % 3]), stopAtGoal: false }, 'solve');
  for (const ramp of RAMP_NAMES) {
    const floorOf = floorColours(pictureOf(frame, { ...DEFAULT_VIEW, ramp }), PALETTE, undefined);
    const [grass, forest, water] = [3, 4, 5].map((cell) => lab(fromPixel(floorOf(cell))).l);
    expect(Math.min(grass - forest, forest - water), ramp).toBeGreaterThan(5);
  }
});

test('the colours span the ramp where the greatest cost is less than 1', () => {
  const frame = solved({ drawn: field(1, 6, () => 0.001) });
  const floorOf = floorColours(pictureOf(frame, DEFAULT_VIEW), PALETTE, undefined);
  expect(new Set(range(6).map(floorOf)).size).toBe(6);
  expect(painted(pictureOf(frame, DEFAULT_VIEW), roomFor(1, 6, 80)).texts.map(({ text }) => text)).toContain(
    '0.005',
  );
});

test.each(['picture', 'rooms', 'graph'])('as a %s, every large cell has its cost at every step', (form) => {
  for (const shape of SHAPE_IDS) {
    const drawn = field(2, 4, (cell) => [1, 5, 10, 0.5, 0][cell % 5], shape);
    for (const frame of framesOf(timelineOf({ drawn, solver: 'astar' }))) {
      if (frame.span.subject === 'diameter') break;
      const { texts, layout } = painted(pictureOf(frame, { ...DEFAULT_VIEW, form }), {
        width: 600,
        height: 600,
      });
      const costs = texts
        .filter(({ isSlanted }) => isSlanted)
        .map((at) => [layout.cellAt(at), Number(at.text)]);
      expect(costs.sort(([one], [other]) => one - other)).toEqual(
        range(drawn.size).map((cell) => [cell, drawn.cellCost(cell)]),
      );
    }
  }
});

test.each(['dijkstra', 'astar', 'greedy'])('with √2, %s shows one decimal at most', (solver) => {
  for (const generator of ['terrain', 'backtracker']) {
    const timeline = timelineOf({ generator, braid: 100, rows: 5, cols: 5, diagonals: 'clear', solver });
    const texts = [];
    for (const frame of framesOf(timeline))
      for (const form of frame.span.subject === 'route' ? ['picture', 'rooms', 'graph'] : []) {
        const picture = pictureOf(frame, { ...DEFAULT_VIEW, form });
        const drawn = painted(picture, roomFor(5, 5, 110));
        texts.push(...drawn.texts.map(({ text }) => text), ...legendTexts(picture, drawn.layout));
      }
    expect(texts.filter((text) => /\.\d\d/.test(text))).toEqual([]);
    expect(texts.some((text) => /\d\.\d/.test(text))).toBe(true);
  }
});

test('across tiny cells, a diagonal route is a line through its own cells', () => {
  const frame = solved({
    drawn: field(3, 3, () => 1),
    diagonals: 'king',
    start: 'top-right',
    goals: ['bottom-left'],
  });
  const { shapes, layout } = painted(pictureOf(frame, DEFAULT_VIEW), roomFor(3, 3, 4));
  const [line] = strokesOf(shapes.find(({ stroke }) => stroke === PALETTE.goal).outline);
  expect(line.map((point) => layout.cellAt(point))).toEqual([6, 4, 2]);
});

test('numbered axes count rows and columns from 0, and name the vertices', () => {
  const frame = solved({ rows: 2, cols: 3, axes: 'numbers' });
  const viewport = { width: 600, height: 400, labelSize: 15, axes: 'numbers' };
  const texts = [];
  const kind = kindOf(frame.timeline.plan.grid);
  kind.backdropOf(kind.layOut(viewport), PALETTE).paint({ text: (text) => texts.push(text) });
  expect(texts).toEqual(['0', '1', '2', '0', '1']);
  const names = painted(pictureOf(frame, { ...DEFAULT_VIEW, form: 'graph' }), viewport).texts;
  expect(names.map(({ text }) => text)).toEqual(expect.arrayContaining(['(0, 0)', '(1, 2)']));
});

test('a printed SVG has each cell’s cost once, in greys, and a route that goes diagonally', () => {
  const costs = [1, 5, 10, 0.5, 7, 250];
  const maze = field(2, 3, (cell) => costs[cell]).withDiagonals('clear');
  let svg = '';
  finish(printedSvg({ maze, start: 0, goals: [5] }, [0, 4, 5])((text) => (svg += text)));
  expect([...svg.matchAll(/>([\d.]+)<\/text>/g)].map(([, text]) => Number(text))).toEqual(costs);
  expect(svg).toContain('M12 12L36 36L60 36');
  for (const [, colour] of svg.matchAll(/"#(\w+)"/g)) expect(colour).toMatch(/^(\w\w?)\1\1$/);
});
