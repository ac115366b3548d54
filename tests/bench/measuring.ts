import { strictEqual } from 'node:assert';
import { byId, SOLVERS } from '../../src/algorithms/catalogue';
import { watchSteps } from '../../src/algorithms/step';
import { makingMaze } from '../../src/run/making';
import { phasesOf } from '../../src/run/phases';
import { planOf } from '../../src/run/plan';
import { DEFAULT_SETUP } from '../../src/run/setup';
import { solving } from '../../src/run/solving';
import { StepLog } from '../../src/run/step-log';
import { Timeline } from '../../src/run/timeline';

export const RUNS = 5;

export const quantile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
export const median = (values) => quantile(values, 0.5);

export function report(name, detail, figure, target, unit = 'x') {
  const digits = figure < 0.1 ? 3 : figure < 100 ? 2 : 0;
  const verdict = `${figure.toFixed(digits)}${unit} (at most ${target}${unit})${figure > target ? '  MISSED' : ''}`;
  console.log(`  ${name.padEnd(50)}${detail.padEnd(34)}${verdict}`);
}

export function heldBytes() {
  // Twice, since the first only queues dead buffers to be freed.
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Runs each in turn, after one unmeasured round. `prepare` and `check` are not timed. */
export function inTurn(...contestants) {
  const times = contestants.map(() => []);
  // As in the app, the last result lives on. Without one, V8 drops the code that it compiled for its kind.
  const outputs = [];
  for (let round = 0; round <= RUNS; round++) {
    contestants.forEach(({ prepare, run, check }, index) => {
      const input = prepare?.();
      const began = performance.now();
      outputs[index] = run(input, round);
      if (round > 0) times[index].push(performance.now() - began);
      check(outputs[index]);
    });
  }
  return times.map(median);
}

/** Records part of the journey as the app does, with its log, board and keyframes. */
function record(changes, run) {
  const setup = { ...DEFAULT_SETUP, ...changes };
  const algorithm = { phases: phasesOf(setup), run: (recorder, findings) => run(setup, recorder, findings) };
  const timeline = new Timeline(setup, [algorithm]).record();
  strictEqual(timeline.status, 'complete');
  return timeline;
}

export const recordCarving = (changes) =>
  record(changes, function* (setup, recorder, findings) {
    findings.maze = yield* makingMaze(setup, recorder);
  });

export const recordSolving = (drawn, solver) =>
  record(
    { drawn, rows: drawn.grid.rows, cols: drawn.grid.cols, solver },
    function* (setup, recorder, findings) {
      findings.route = yield* solving(drawn, byId(SOLVERS, solver), planOf(setup), recorder);
    },
  );

/** Puts every step in a log, and makes no board. */
export function logOnly() {
  const log = new StepLog();
  return watchSteps((step) => log.push(step));
}
