import { lab } from 'd3-color';
import { expect, test } from 'vitest';
import { Action } from '../../src/algorithms/step';
import { kindOf } from '../../src/drawing/kinds';
import { waitingFloor } from '../../src/drawing/marks/floor-colours';
import { paintFrame } from '../../src/drawing/paint';
import { rampColours } from '../../src/drawing/pens/ramps';
import { AT_REST, pictureOf } from '../../src/drawing/picture';
import { DEFAULT_VIEW, RAMP_NAMES } from '../../src/drawing/view';
import { NO_CELL } from '../../src/graph/graph';
import { PALETTES as BY_THEME } from '../../src/drawing/pens/palette';
import { EXPLORE_VIEW } from '../../src/links/explore-link';
import { Cursor } from '../../src/run/cursor';
import { narrate } from '../../src/run/narration';
import { passagesOf } from '../support/brute-force';
import { anySetup, fc, frameAtEndOf, framesOf, timelineOf } from '../support/runs';

const PALETTES = Object.values(BY_THEME);

/** CIE76. A difference of about 2 can just be seen. */
function difference(one, other) {
  const [a, b] = [lab(one), lab(other)];
  return Math.hypot(a.l - b.l, a.a - b.a, a.b - b.b);
}

test('in cells too small for symbols, found, examined and unreached floors differ in every ramp', () => {
  const views = RAMP_NAMES.flatMap((ramp) =>
    (ramp === 'hue' ? [0, 40, 80, 120, 180, 240, 280, 320, 350] : [0]).map((hue) => ({
      ...DEFAULT_VIEW,
      ramp,
      hue,
    })),
  );
  const alike = [];
  for (const solver of ['bfs', 'dfs']) {
    const frame = frameAtEndOf(timelineOf({ solver }), 'solve');
    for (const palette of PALETTES)
      for (const view of views) {
        const picture = pictureOf(frame, view);
        const found = waitingFloor(picture, palette);
        const examined = rampColours(picture.ramp, palette);
        const least = Math.min(
          difference(found, palette.card),
          ...examined.flatMap((colour) => [difference(colour, found) / 2, difference(colour, palette.card)]),
        );
        if (least < 8) alike.push(`${solver} ${palette.theme} ${view.ramp} ${view.hue}: ${least.toFixed(1)}`);
      }
  }
  expect(alike).toEqual([]);
});

/** What a picture writes, by the place that it is nearest to in half cells. */
function textsOf(frame, side, view = EXPLORE_VIEW) {
  const { grid } = frame.timeline.plan;
  const layout = kindOf(grid).layOut({ width: side * grid.cols + 20, height: side * grid.rows + 20 });
  const texts = [];
  const half = (length) => Math.round((2 * length) / layout.size - 1) / 2;
  const pen = {
    tile() {},
    shape() {},
    bitmap() {},
    text: (text, { x, y }, { isSlanted }) =>
      texts.push({ text, isSlanted, col: half(x - layout.left), row: half(y - layout.top) }),
  };
  paintFrame({ pen, picture: pictureOf(frame, view), layout, palette: PALETTES[0], motion: AT_REST });
  return texts;
}

test('rooms have each cost in its own corridor, and small cells have no costs written', () => {
  const frame = frameAtEndOf(
    timelineOf({ rows: 4, cols: 5, braid: 100, costs: true, solver: 'dijkstra' }),
    'solve',
  );
  const { maze } = frame.board;
  const costs = textsOf(frame, 90)
    .filter(({ isSlanted }) => isSlanted)
    .map(({ text, row, col }) => `${row} ${col}: ${text}`);
  const middle = (passage, part) => (maze.grid[part](passage[0]) + maze.grid[part](passage[1])) / 2;
  expect(costs.sort()).toEqual(
    passagesOf(maze)
      .map((passage) => `${middle(passage, 'row')} ${middle(passage, 'col')}: ${maze.cost(...passage)}`)
      .sort(),
  );
  expect(textsOf(frame, 24).filter(({ isSlanted }) => isSlanted)).toEqual([]);
});

test('a lowered label shows its old number for that step alone', () => {
  const cursor = new Cursor(
    timelineOf({
      generator: 'kruskal',
      rows: 4,
      cols: 5,
      seed: 10,
      braid: 100,
      costs: true,
      solver: 'dijkstra',
    }),
  );
  const inD2 = (position) =>
    textsOf(cursor.seek(position), 120)
      .filter(({ row, col }) => row === 1 && col === 3)
      .map(({ text }) => text);
  expect([62, 63, 64].map(inD2)).toEqual([['12'], ['12', '11'], ['11']]);
});

test('a walk back follows the arrows, or says why it does not', () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      if (!['bfs', 'dfs', 'dijkstra', 'astar', 'greedy'].includes(setup.solver)) return;
      for (const frame of framesOf(timelineOf(setup))) {
        const { step, board } = frame;
        if (
          !step?.does(Action.addToPath) ||
          step.other === NO_CELL ||
          board.parentOf(step.other) === step.cell
        )
          continue;
        expect(narrate(frame)).toContain(`came from ${board.maze.nameOf(board.parentOf(step.other))}`);
      }
    }),
  );
});
