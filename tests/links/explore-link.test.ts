import { expect, test } from 'vitest';
import { DEFAULT_VIEW, FORMS, RAMP_NAMES } from '../../src/drawing/view';
import { PARTS } from '../../src/links/display-parameters';
import { EMBED_PANELS } from '../../src/links/embed-parameters';
import { readExploreLink, writeExploreLink } from '../../src/links/explore-link';
import { SPEEDS } from '../../src/player/speeds';
import { DEFAULT_SETUP } from '../../src/run/setup';
import { packGraph } from '../../src/links/packed-graph';
import { algorithmsFor, defaultPhases, PHASE_IDS } from '../../src/run/phases';
import { Timeline } from '../../src/run/timeline';
import { CLRS_DIJKSTRA, CLRS_TREE } from '../support/graphs';
import { anySetup, fc, timelineOf } from '../support/runs';

test('the documented link reads as it says', () => {
  const link = readExploreLink(
    'v=1&gen=sidewinder&rows=8&cols=11&seed=0&braid=0&solver=bfs&start=a8&goal=k1&step=120',
  );
  expect(link).toMatchObject({
    setup: { generator: 'sidewinder', rows: 8, cols: 11, seed: 0, start: 'a8', goals: ['k1'] },
    step: 120,
    problems: [],
  });
});

test('what is written reads back the same', () => {
  const view = fc
    .record({
      ramp: fc.constantFrom(...RAMP_NAMES),
      numbers: fc.boolean(),
      form: fc.constantFrom(...FORMS),
      hue: fc.nat(359),
      arrows: fc.boolean(),
      walls: fc.boolean(),
    })
    .map((changes) => ({ ...DEFAULT_VIEW, ...changes }));
  const step = fc.oneof(fc.nat(30_000_000), fc.constant('end'));
  fc.assert(
    fc.property(
      fc.record({
        setup: anySetup,
        view,
        speed: fc.constantFrom(...SPEEDS),
        step,
        panel: fc.constantFrom(undefined, 'trace', 'counters'),
        phases: fc.option(fc.subarray([...PHASE_IDS], { minLength: 1, maxLength: 7 }), { nil: undefined }),
        display: fc.record({ isPresenting: fc.boolean(), hidden: fc.subarray([...PARTS]) }),
        mode: fc.constant('embed'),
        embed: fc.record({
          show: fc.subarray([...EMBED_PANELS]),
          autoplay: fc.boolean(),
          loop: fc.boolean(),
          theme: fc.constantFrom(undefined, 'light', 'dark'),
        }),
        detour: fc.constantFrom(undefined, { slug: 'a-star', stop: 3 }),
      }),
      (link) => {
        expect(readExploreLink(writeExploreLink(link).split('?')[1])).toEqual({ ...link, problems: [] });
      },
    ),
  );
});

test.each([
  'v=2',
  'gen=maze',
  'gen=toString',
  'rows=0',
  'rows=1001',
  'cols=1e2',
  'cols=',
  'seed=-1',
  'seed=4294967296',
  'braid=50.5',
  'solver=%',
  'start=z99',
  'goal=a1,,b2',
  'order=nnsw',
  'step=soon',
  'speed=7',
  'row=5',
])('%s is named, and the default is used', (query) => {
  const { setup, step, problems } = readExploreLink(query);
  expect([setup, step]).toEqual([DEFAULT_SETUP, 0]);
  expect(problems).toEqual([expect.stringContaining(query.split('=')[0])]);
});

test('any mangled link gives a run', () => {
  const valid = 'v=1&gen=sidewinder&rows=4&cols=5&seed=7&braid=10&start=a4&goal=e1,b2&root=centre&order=wsen';
  fc.assert(
    fc.property(
      fc.nat(valid.length),
      fc.nat(6),
      fc.string({ unit: 'binary', maxLength: 2 }),
      (at, cut, junk) => {
        const { setup } = readExploreLink(valid.slice(0, at) + junk + valid.slice(at + cut));
        expect(timelineOf(setup).status).toBe('complete');
      },
    ),
    { numRuns: 300 },
  );
});

test.each(['0', '151', '1e2', '0x10', '-3'])('a zoom of %s is refused', (text) => {
  const { zoom, problems } = readExploreLink(`zoom=${text}`);
  expect([zoom, problems]).toEqual([undefined, [expect.stringContaining('above 0 and up to 150')]]);
});

test('a graph’s run ends at its route, unless the link asks for the two floods or for one of their steps', () => {
  const query = `maze=${packGraph(CLRS_TREE)}&start=a&goal=e`;
  const recordedBy = (extra) => {
    const { setup, phases = defaultPhases(setup) } = readExploreLink(`${query}&${extra}`);
    return new Timeline(setup, algorithmsFor(setup, phases)).record();
  };
  const { length } = recordedBy('step=end');
  const lastPhase = (extra) => recordedBy(extra).spans.at(-1).id;
  expect(['step=end', `step=${length}`].map(lastPhase)).toEqual(['walk-back', 'walk-back']);
  expect([`step=${length + 1}`, 'phases=find-b'].map(lastPhase)).toEqual(['longest', 'longest']);

  const link = readExploreLink(`${query}&step=${length + 1}`);
  expect(readExploreLink(writeExploreLink({ ...link, step: 1 }).split('?')[1]).phases).toContain('longest');
});

test('a link holds a directed graph, and is told what needs two-way edges', () => {
  const query = `maze=${packGraph(CLRS_DIJKSTRA)}`;
  const { setup, problems } = readExploreLink(query);
  expect([setup.drawn.isDirected, setup.drawn.edges, problems]).toEqual([true, CLRS_DIJKSTRA.edges, []]);
  for (const extra of ['solver=mst-prim', 'phases=find-a'])
    expect(readExploreLink(`${query}&${extra}`).problems.join()).toMatch(/needs? two-way edges/);
});
