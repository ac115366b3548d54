import { expect, test } from 'vitest';
import { DEFAULT_RUNNERS, readCompareLink, writeCompareLink } from '../../src/links/compare-link';
import { workMissing } from '../../src/links/own-work';
import { applyChanges, DEFAULT_SETUP } from '../../src/run/setup';
import { openGrid } from '../support/runs';

test.each([
  ['#/explore?maze=2x2.A&step=1', '#/explore?step=9&maze=2x2.A', undefined],
  ['#/explore?maze=2x2.A', '#/explore?maze=2x2.AB', 'maze'],
  ['#/code?maze=graph.A', '#/code', 'graph'],
  ['#/compare?mask=2x2.A&goal=a1,b1', '#/compare?goal=a1,b1', 'mask'],
  ['#/compare?mask=2x2.A&goal=a1,b1', '#/compare?mask=2x2.A&goal=a1', 'goals'],
  ['#/explore?seed=1&goal=a1', '#/explore?seed=2&maze=2x2.A', undefined],
  ['#/practice?task=bfs&maze=graph.A', '#/practice?task=dfs&maze=graph.A&moves=1', undefined],
  ['#/practice?task=bfs&maze=graph.A', '#/practice', 'graph'],
  ['#/worksheet?maze=2x2.A', '#/worksheet?task=bfs', 'maze'],
  ['#/practice?v=1&task=fool-greedy&maze=2x2.A', '#/practice?v=1&task=fool-greedy&maze=2x2.AB', undefined],
  ['#/lesson/flood/1?maze=2x2.A', '#/lesson/flood/1', undefined],
])('from %s to %s, what goes missing is %s', (before, after, kind) => {
  expect(workMissing(before, after)).toBe(kind);
});

const setup = applyChanges(DEFAULT_SETUP, { drawn: openGrid(2, 3), goals: ['b1', 'c2'] });
const aside = { kind: 'solvers', runners: DEFAULT_RUNNERS.solvers.slice(1), setup };
const solvers = writeCompareLink({ ...aside, speed: 5, step: 0 });
const generators = writeCompareLink({
  kind: 'generators',
  runners: DEFAULT_RUNNERS.generators,
  setup: DEFAULT_SETUP,
  speed: 5,
  step: 0,
  aside,
});

test('a race that is set aside comes back from the link, and its maze never goes missing', () => {
  const read = readCompareLink(generators.split('?')[1]);
  expect([writeCompareLink({ ...read.aside, speed: 5, step: 0 }), read.problems]).toEqual([solvers, []]);
  expect([workMissing(solvers, generators), workMissing(generators, solvers)]).toEqual([
    undefined,
    undefined,
  ]);
  expect(workMissing(generators, '#/compare')).toBe('maze');
});

test.each(['maze%3D2x3.cut', 'race%3Dgenerators', 'aside%3Dx', '%E0'])('aside=%s gets a message', (text) => {
  expect(readCompareLink(`race=generators&aside=${text}`)).toMatchObject({
    aside: undefined,
    problems: [expect.stringContaining('a whole race of searches')],
  });
});
