import { expect, test } from 'vitest';
import { GENERATORS, SOLVERS } from '../../../src/algorithms/catalogue';
import { finish } from '../../../src/graph/job';
import { measure } from '../../../src/graph/measures';
import { Cursor } from '../../../src/run/cursor';
import { checkLesson } from '../../../src/teaching/lessons/check-lesson';
import { FAST_SETS } from '../../../src/teaching/lessons/figure-cost';
import { lineToHtml, toHtml } from '../../../src/teaching/lessons/markdown';
import { RunningMeasures } from '../../../src/teaching/lessons/running-measures';
import { StopRun } from '../../../src/teaching/lessons/stop-run';
import { FACTS } from '../../../src/teaching/lessons/vocabulary';
import { fenced, lessonWith } from '../../support/lessons';

const runOf = (...settings) =>
  finish(StopRun.record(checkLesson(lessonWith(fenced('stop', ...settings))).stops[0]));

// The body begins on line 7.
test.each([
  ['quotations', `Text\n\n${'>'.repeat(2000)} deep`, /^Line 9: .*nested at most 20 deep/],
  ['lists', `${'- '.repeat(2000)}deep`, /^Line 7: .*nested at most 20 deep/],
  ['emphasis', `${'*a '.repeat(900)}${'a* '.repeat(900)}`, /^Line 7: .*nested at most 20 deep/],
  ['brackets', `Text\n\n${'['.repeat(50_000)}`, /^Line 9: .*at most 2,000 of the marks/],
  ['settings', fenced('stop', 'rows: 5', `check: ${'['.repeat(5000)}`), /^Line 9: .*nested at most 40 deep/],
  [
    'indented settings',
    fenced('stop', 'check:', `  ${'- '.repeat(5000)}a`),
    /^Line 9: .*nested at most 40 deep/,
  ],
])('a lesson with endless %s is refused with the limit', (_, body, message) => {
  expect(() => checkLesson(lessonWith(body))).toThrow(message);
});

test('Markdown past a limit is shown as it was typed, and below it as Markdown', () => {
  expect(toHtml(`${'>'.repeat(2000)}<b>`)).toBe(`${'&#62;'.repeat(2000)}&#60;b&#62;`);
  expect(lineToHtml('*'.repeat(3000))).toBe('*'.repeat(3000));
  expect(toHtml(`${'>'.repeat(19)} **a**`)).toContain('<strong>a</strong>');
});

const RUNS = [
  ...GENERATORS.map(({ id }) => `gen: ${id}`),
  ...SOLVERS.map(({ id }) => `solver: ${id}`),
  'shape: hex',
];

test.each(RUNS)('with %s, the running counts are those of the whole maze at every step', (setting) => {
  const [timeline] = runOf(setting, 'rows: 5', 'cols: 6', 'braid: 50', 'costs: on').timelines;
  const cursor = new Cursor(timeline);
  const skipping = new RunningMeasures(timeline);
  const cells = [...timeline.plan.grid.cells()];
  for (let position = 0; position <= timeline.length; position++) {
    const frame = cursor.seek(position);
    const measures = measure(frame.board.maze);
    expect(FACTS.pieces(frame)).toBe(measures.components);
    const other = [position, 7 * position, 7 * position + 3].map((each) => each % timeline.length);
    for (const each of other)
      expect(skipping.at(each)).toEqual(measure(new Cursor(timeline).seek(each).board.maze));
    for (const [name, { has, count }] of Object.entries(FAST_SETS)) {
      const listed = FACTS[name](frame);
      expect(count(frame) ?? listed.length, name).toBe(listed.length);
      if (has) expect(new Set(cells.filter((cell) => has(frame, cell))), name).toEqual(new Set(listed));
    }
  }
});

const largeAt = (condition) =>
  runOf('gen: backtracker', 'rows: 200', 'cols: 200', `at: when ${condition} during Carve`);

// To look at the whole maze at each step would pass the limit.
test.each([
  ['passages = cells / 2', 20_001],
  ['pieces = 1', 40_000],
  ['count(visited) = 30000 and cell in visited', 30_000],
  ['count(both(neighbours(cell), unvisited)) < 9 and count(unvisited) = 0', 40_000],
  ['reached = 39999 and count(looped) = 0', 39_999],
])('"when %s" is found in the largest maze', (condition, reached) => {
  const run = largeAt(condition);
  expect(run.frame(run.stop.at).board.counts.reached).toBe(reached);
});

test('a condition that searches the largest maze at every step is refused with the limit', () => {
  expect(() => largeAt('moves(root, root) = 1')).toThrow(/^Line 11: .*only 200 million cells/);
});
