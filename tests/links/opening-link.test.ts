import { mean, range } from 'd3-array';
import { expect, test } from 'vitest';
import { readExploreLink, writeExploreLink } from '../../src/links/explore-link';
import { OPENING_LINK } from '../../src/links/opening-link';
import { Cursor } from '../../src/run/cursor';
import { Timeline } from '../../src/run/timeline';

const link = readExploreLink(OPENING_LINK.split('?')[1]);
const timeline = new Timeline(link.setup).record();
const flood = timeline.spans[1];

test('Explore opens at the first step of Flood, with Carve and the two floods on its timeline', () => {
  expect(link.problems).toEqual([]);
  expect(writeExploreLink(link)).toBe(OPENING_LINK);
  expect(timeline.spans.map(({ id }) => id)).toEqual([
    'carve',
    'solve',
    'walk-back',
    'find-a',
    'find-b',
    'longest',
  ]);
  expect(link.step).toBe(flood.start + 1);
});

test('its frontier is wide, and its flood takes under half a minute', () => {
  const cursor = new Cursor(timeline);
  const sizes = range(flood.start + 1, flood.end + 1).map((step) => cursor.seek(step).board.list.length);
  expect(Math.max(...sizes)).toBeGreaterThanOrEqual(15);
  expect(mean(sizes)).toBeGreaterThan(10);
  expect(sizes.length / link.speed).toBeLessThan(30);
});
