import { afterEach, expect, test, vi } from 'vitest';
import { recordInSlices } from '../../src/player/recorder';
import { Timeline } from '../../src/run/timeline';
import { setupOf } from '../support/runs';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function startRecording() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 20));
  const timeline = new Timeline(setupOf({ rows: 60, cols: 60 }));
  const lengths = [];
  return { timeline, lengths, cancel: recordInSlices(timeline, () => lengths.push(timeline.length)) };
}

test('a long run is recorded over several tasks', () => {
  const { timeline, lengths } = startRecording();
  expect(timeline.status).toBe('recording');
  vi.runAllTimers();
  expect([timeline.status, lengths.at(-1), lengths.length > 3]).toEqual(['complete', timeline.length, true]);
});

test('a cancelled recording records no more', () => {
  const { timeline, lengths, cancel } = startRecording();
  cancel();
  vi.runAllTimers();
  expect([timeline.status, lengths]).toEqual(['recording', []]);
});
