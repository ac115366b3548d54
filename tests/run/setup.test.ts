import { expect, test } from 'vitest';
import { readCompareLink } from '../../src/links/compare-link';
import { readExploreLink } from '../../src/links/explore-link';
import { packMaze } from '../../src/links/packed-maze';
import { locate, PRESET_NAMES } from '../../src/maze/places';
import { SHAPE_IDS } from '../../src/maze/shapes';
import { planOf } from '../../src/run/plan';
import { applyChanges, DEFAULT_SETUP } from '../../src/run/setup';
import { anyMaze, fc, openGrid } from '../support/runs';
import { anyShapedSetup } from '../support/shapes';

const anyPlaced = anyMaze.chain((whole) => {
  // The corners are the defaults, so they are the walls that matter most.
  const maze = whole.draft();
  if (maze.size > 1 && !maze.isBlocked(1)) maze.block(0);
  const place = fc.oneof(
    fc.constantFrom(...PRESET_NAMES),
    fc.nat(maze.size - 1).map((cell) => maze.nameOf(cell)),
  );
  return fc.record({ drawn: fc.constant(maze.finish()), start: place, goal: place, root: place });
});

function expectOpenMarkers(setup) {
  const { start, goals, root } = planOf(setup);
  expect([start, ...goals.cells, root].filter((cell) => cell < 0 || setup.drawn.isBlocked(cell))).toEqual([]);
}

test('no change leaves a marker in a wall', () => {
  fc.assert(
    fc.property(anyPlaced, ({ goal, ...changes }) =>
      expectOpenMarkers(applyChanges(DEFAULT_SETUP, { ...changes, goals: [goal] })),
    ),
  );
});

test.each([readExploreLink, readCompareLink])('a link is told of each marker in a wall', (read) => {
  fc.assert(
    fc.property(anyPlaced, ({ drawn, ...places }) => {
      const { setup, problems } = read(`maze=${packMaze(drawn)}&${new URLSearchParams(places)}`);
      expectOpenMarkers(setup);
      expect(problems).toHaveLength(
        Object.values(places).filter((place) => drawn.isBlocked(locate(drawn.grid, place))).length,
      );
    }),
  );
});

test('a link cannot hold a maze that is all wall', () => {
  const maze = openGrid(1, 1).draft();
  maze.block(0);
  expect(readExploreLink(`maze=${packMaze(maze)}`)).toMatchObject({
    setup: { drawn: null },
    problems: [expect.any(String)],
  });
});

test('a mask comes back whole from any shapes and sizes, unless it is removed on the way', () => {
  const side = fc.integer({ min: 1, max: 12 });
  const anyPlot = fc.record(
    { shape: fc.constantFrom(...SHAPE_IDS), rows: side, cols: side },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(anyShapedSetup, fc.array(anyPlot, { maxLength: 4 }), (setup, plots) => {
      const { shape, rows, cols, mask } = setup;
      const away = plots.reduce((each, plot) => applyChanges(each, plot), applyChanges(setup, { mask }));
      expect(applyChanges(away, { shape, rows, cols }).mask).toEqual(mask);
      expect(applyChanges(applyChanges(away, { mask: null }), { shape, rows, cols }).mask).toBeNull();
    }),
  );
});
