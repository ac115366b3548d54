import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { asPart, failure, waitFor } from '../../src/graph/job';
import { jobMachine } from '../../src/player/job-machine';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 30));
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function runner() {
  const actor = createActor(jobMachine).start();
  const heard = [];
  actor.on('news', ({ tell }) => tell());
  const onRest = () => heard.push(actor.getSnapshot().context.share);
  function onEnd(outcome) {
    try {
      heard.push(outcome());
    } catch ({ message }) {
      heard.push(message);
    }
  }
  return { actor, heard, start: (job) => actor.send({ type: 'START', order: { job, onRest, onEnd } }) };
}

function* resting(shares, end) {
  yield* shares;
  return end();
}

test('a job that never rests has ended before the start returns', () => {
  const { actor, heard, start } = runner();
  start(resting([], () => 'done'));
  expect([heard, actor.getSnapshot().value]).toEqual([['done'], 'idle']);
});

test('a long job is done over several tasks, and tells its progress', () => {
  const { actor, heard, start } = runner();
  start(resting([0.25, undefined, 0.75], () => 'done'));
  expect([heard, actor.getSnapshot().value]).toEqual([[0.25], 'working']);
  vi.runAllTimers();
  expect(heard).toEqual([0.25, 0.25, 0.75, 'done']);
});

test('a job that is cancelled or replaced does no more', () => {
  const { actor, heard, start } = runner();
  const end = vi.fn();
  start(resting([0.1, 0.2], end));
  start(resting([0.3, 0.4], end));
  actor.send({ type: 'CANCEL' });
  vi.runAllTimers();
  expect([heard, end.mock.calls]).toEqual([[0.1, 0.3], []]);
});

test('an error is handed over, and the next job runs', () => {
  const { heard, start } = runner();
  start(resting([], failure(new Error('broken'))));
  start(resting([], () => 'done'));
  expect(heard).toEqual(['broken', 'done']);
});

test('an errand is waited for, reports as a part of the whole, and is told of a cancel', async () => {
  const { actor, heard, start } = runner();
  start(
    asPart(
      waitFor(async (report) => (report(0.5), 'done')),
      1,
      2,
    ),
  );
  await vi.runAllTimersAsync();
  expect(heard).toEqual([0.75, 'done']);

  const onAbort = vi.fn();
  start(waitFor((_, signal) => new Promise(() => signal.addEventListener('abort', onAbort))));
  actor.send({ type: 'CANCEL' });
  expect(onAbort).toHaveBeenCalledOnce();
});
