import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Work } from '../../src/ui/platform/work.svelte';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 30));
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function runner() {
  const work = new Work();
  const events = [];
  const listeners = {
    onProgress: () => events.push(work.share),
    onError: ({ message }) => events.push(message),
  };
  return { work, events, listeners, run: (job) => work.run(job, (result) => events.push(result), listeners) };
}

function* yielding(shares, end) {
  yield* shares;
  return end();
}

test('a job that never yields has ended before the start returns', () => {
  const { work, events, run } = runner();
  run(yielding([], () => 'done'));
  expect([events, work.isBusy]).toEqual([['done'], false]);
});

test('a long job is done over several tasks, and tells its progress', async () => {
  const { work, events, run } = runner();
  run(yielding([0.25, undefined, 0.75], () => 'done'));
  expect([events, work.isBusy]).toEqual([[0.25], true]);
  await vi.runAllTimersAsync();
  expect([events, work.isBusy]).toEqual([[0.25, 0.25, 0.75, 'done'], false]);
});

test('a job that is cancelled or replaced does no more', async () => {
  const { work, events, run } = runner();
  const end = vi.fn();
  run(yielding([0.1, 0.2], end));
  run(yielding([0.3, 0.4], end));
  work.cancel();
  await vi.runAllTimersAsync();
  expect([events, end.mock.calls]).toEqual([[0.1, 0.3], []]);
});

test('an error is handed over, and the next job runs', async () => {
  const { work, events, run } = runner();
  run(
    yielding([], () => {
      throw new Error('broken');
    }),
  );
  await vi.runAllTimersAsync();
  expect(work.isBusy).toBe(false);
  run(yielding([], () => 'done'));
  expect(events).toEqual(['broken', 'done']);
});

test('async work reports as a part of the whole, and goes no further once it is cancelled', async () => {
  const { work, events, listeners } = runner();
  const onAbort = vi.fn();
  work.start(async (operation) => {
    operation.signal.addEventListener('abort', onAbort);
    operation.part(1, 2).report(0.5);
    await operation.wait(new Promise((resolve) => setTimeout(resolve)));
    events.push('went on');
  }, listeners);
  work.cancel();
  await vi.runAllTimersAsync();
  expect(events).toEqual([0.75]);
  expect(onAbort).toHaveBeenCalledOnce();
});
