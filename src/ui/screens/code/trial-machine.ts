// What Run and Check do, stage by stage. To leave a stage cancels it.
import { assign, fromPromise, setup, type PromiseActorLogic } from 'xstate';
import { InputError } from '../../../formats/input-error';
import { inPieces } from '../../../graph/job';
import { Operation } from '../../../player/operation';
import type { Setup } from '../../../run/setup';
import { check, inquire, type Checked, type Failure, type Inquiry } from '../../../teaching/programs/check';
import { judging, type Fault } from '../../../teaching/programs/judge';
import { fitting, listingCells, posing, type Problem } from '../../../teaching/programs/problem';
import { LIMITS, type RunResult } from '../../../teaching/programs/protocol';
import type { Program } from '../../../teaching/programs/runner';
import { isCarving } from '../../../teaching/programs/tasks';
import { Trace } from '../../../teaching/programs/trace';
import { runner } from '../../parts/code-tools/program-runner';
import type { ProgramRun } from './program-playback.svelte';

/** What was found out about a program. */
export interface ProgramVerdict {
  source: string;
  /** After a check. */
  checked?: Checked;
  /** With a check that found no failure, it is about the maze on screen. */
  fault?: Fault;
  inquiry?: Inquiry;
}

/** A program to try, the maze on screen, and who is told how it goes. */
export interface TrialRequest {
  program: Program;
  setup: Setup;
  onProgress(progress: { share?: number; lines?: number }): void;
  onScore(checked: Checked): void;
  /** `run` is the one to show, if any. */
  onVerdict(verdict: ProgramVerdict, run?: ProgramRun): void;
  onError(error: unknown): void;
}

interface Context extends TrialRequest {
  checked?: Checked;
  /** Check's own, or else the one on the maze on screen. */
  failure?: Failure;
}

function stage<Result>(
  work: (context: Context, operation: Operation) => Promise<Result>,
): PromiseActorLogic<Result, Context> {
  return fromPromise(({ input, signal }) =>
    work(input, new Operation(signal, (share) => share !== undefined && input.onProgress({ share }))),
  );
}

/** Undefined where the task has no answer on that maze. */
async function problemOnScreen(
  { program, setup }: Context,
  operation: Operation,
): Promise<Problem | undefined> {
  const problem = await operation.run(posing(setup, isCarving(program.task)));
  return (await operation.run(fitting(problem, program.task))) ? problem : undefined;
}

async function call(
  program: Program,
  problem: Problem,
  operation: Operation,
  trace?: Trace,
): Promise<RunResult> {
  const cells = await operation.run(listingCells(problem, isCarving(program.task)));
  return operation.wait(runner.run(program, problem, trace, LIMITS, cells));
}

async function traced(
  { program, onProgress }: Context,
  problem: Problem,
  operation: Operation,
): Promise<ProgramRun> {
  const trace = new Trace((lines) => onProgress({ lines }));
  const result = await call(program, problem, operation, trace);
  // The run opens at its end, and to get there in one go would hold the page.
  await operation.run(inPieces(trace.length, (_, to) => trace.seek(to)));
  return { program, problem, trace, result };
}

type Ending = [verdict: ProgramVerdict, run?: ProgramRun];

const actors = {
  run: stage<Ending>(async (context, operation) => {
    const { program } = context;
    const problem = await problemOnScreen(context, operation);
    if (!problem)
      throw new InputError(
        'This task is for a maze with no loops and no islands. Choose another in the Maze menu.',
      );
    const run = await traced(context, problem, operation);
    return [
      { source: program.source, fault: await operation.run(judging(program, problem, run.result)) },
      run,
    ];
  }),

  check: stage(({ program }, operation) =>
    check(program, (problem) => runner.run(program, problem), operation.report),
  ),

  /** This is no part of the score, which must be the same wherever it is worked out. */
  tryMazeOnScreen: stage<Failure | undefined>(async (context, operation) => {
    const { program } = context;
    const problem = await problemOnScreen(context, operation);
    if (!problem) return undefined;
    const fault = await operation.run(judging(program, problem, await call(program, problem, operation)));
    return fault && { problem, fault };
  }),

  traceFailure: stage<Ending>(async (context, operation) => {
    const { program, checked, failure } = context as Required<Context>;
    const { problem, fault } = failure;
    const verdict = { source: program.source, checked, fault };
    if (!checked.failure) return [verdict, await traced(context, problem, operation)];

    const inquiry = await inquire(runner, program, failure);
    // Only the traced run can tell where a program that hung had got to.
    const line = fault.line === null ? inquiry.result.failure?.line : fault.line;
    // A program that cannot even begin has no maze to blame.
    const run = inquiry.trace.lines.some((each) => each > 0) ? { program, problem, ...inquiry } : undefined;
    return [{ ...verdict, fault: { ...fault, line }, inquiry }, run];
  }),
};

const input = ({ context }: { context: Context }): Context => context;
const onError = {
  target: 'idle',
  actions: ({ context, event }: { context: Context; event: { error: unknown } }) =>
    context.onError(event.error),
};
const onEnding = {
  target: 'idle',
  actions: ({ context, event }: { context: Context; event: { output: Ending } }) =>
    context.onVerdict(...event.output),
};

export const trialMachine = setup({
  types: {} as {
    context: Context;
    events: { type: 'RUN' | 'CHECK'; request: TrialRequest } | { type: 'CANCEL' };
  },
  actors,
}).createMachine({
  // The event that leaves `idle` fills it.
  context: {} as Context,
  initial: 'idle',
  on: { CANCEL: '.idle' },
  states: {
    idle: {
      on: {
        RUN: { target: 'running', actions: assign(({ event }) => event.request) },
        CHECK: { target: 'checking', actions: assign(({ event }) => event.request) },
      },
    },
    running: { invoke: { src: 'run', input, onDone: onEnding, onError } },
    checking: {
      invoke: {
        src: 'check',
        input,
        onDone: {
          target: 'scored',
          actions: [
            assign(({ event }) => ({ checked: event.output, failure: event.output.failure })),
            ({ context, event }) => context.onScore(event.output),
          ],
        },
        onError,
      },
    },
    scored: {
      always: [
        { guard: ({ context }) => !!context.failure, target: 'tracingFailure' },
        { target: 'tryingMaze' },
      ],
    },
    tryingMaze: {
      invoke: {
        src: 'tryMazeOnScreen',
        input,
        onDone: [
          {
            guard: ({ event }) => !!event.output,
            target: 'tracingFailure',
            actions: assign({ failure: ({ event }) => event.output }),
          },
          {
            target: 'idle',
            actions: ({ context: { program, checked, onVerdict } }) =>
              onVerdict({ source: program.source, checked }),
          },
        ],
        onError,
      },
    },
    tracingFailure: { invoke: { src: 'traceFailure', input, onDone: onEnding, onError } },
  },
});
