import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProgramRunner } from '../../../src/teaching/programs/runner';
import { suiteFor } from '../../../src/teaching/programs/suite';
import { Trace } from '../../../src/teaching/programs/trace';
import { programOf } from './programs';

const PROGRAM = programOf('bfs', 'function solve() {}', 'javascript');
const [PROBLEM] = suiteFor(PROGRAM.task);
const RESULT = { answer: { type: 'null', scalar: null }, linked: [], asked: [] };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A runner whose workers say only what the test makes them say. */
function scripted() {
  const workers = [];
  const runner = new ProgramRunner({
    instrument: async (source) => source,
    open(_, onMessage) {
      const worker = { say: (message) => onMessage(JSON.stringify(message)), post: vi.fn(), end: vi.fn() };
      workers.push(worker);
      void Promise.resolve().then(() => worker.say({ isReady: true }));
      return worker;
    },
  });
  async function run(trace) {
    const answered = vi.fn();
    void runner.run(PROGRAM, PROBLEM, trace).then(answered);
    await vi.advanceTimersByTimeAsync(0);
    return answered;
  }
  return { runner, workers, run };
}

test('a worker is kept between calls, and ended when it falls silent', async () => {
  const { workers, run } = scripted();
  const first = await run();
  workers[0].say({ result: RESULT });
  const second = await run();
  expect(first).toHaveBeenCalledWith(RESULT);
  await vi.advanceTimersByTimeAsync(5000);
  expect(second.mock.calls[0][0].failure.kind).toBe('time');
  expect(workers).toHaveLength(1);
  expect(workers[0].end).toHaveBeenCalledOnce();
});

test('a run that keeps sending its trace is not timed out, and can be interrupted', async () => {
  const { runner, workers, run } = scripted();
  const trace = new Trace();
  const answered = await run(trace);
  expect(runner.interrupt()).toBe(false);
  for (const line of [1, 2, 3]) {
    workers[0].say({ events: [line] });
    await vi.advanceTimersByTimeAsync(3000);
  }
  expect(runner.interrupt()).toBe(true);
  await vi.advanceTimersByTimeAsync(0);
  expect(answered.mock.calls[0][0].failure).toEqual({ kind: 'stopped', line: 3 });
  expect(trace.lines).toEqual([1, 2, 3]);
  expect(workers[0].end).toHaveBeenCalledOnce();
});

test('a stopped run never answers, and its worker cannot answer for the next', async () => {
  const { runner, workers, run } = scripted();
  const stopped = await run();
  runner.stop();
  const next = await run();
  workers[0].say({ result: RESULT });
  await vi.advanceTimersByTimeAsync(0);
  expect(next).not.toHaveBeenCalled();
  workers[1].say({ result: RESULT });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(next).toHaveBeenCalledWith(RESULT);
  expect(stopped).not.toHaveBeenCalled();
});
