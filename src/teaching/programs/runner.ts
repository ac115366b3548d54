import { strToU8 } from 'fflate';
import { createActor, type Actor } from 'xstate';
import { finish } from '../../graph/job';
import { cellsOf } from '../../maze/maze-or-graph';
import { listCells, type Problem } from './problem';
import { refuseLargeProgram } from './program-file';
import {
  failedRun,
  LIMITS,
  type RunFailure,
  type Call,
  type ProgramHost,
  type RunResult,
  type Script,
  type TaskCall,
  type ScriptRequest,
} from './protocol';
import { runnerMachine, type Runnable } from './runner-machine';
import { isCarving, type CodeTask } from './tasks';
import type { Trace } from './trace';

export interface Program extends Script {
  task: CodeTask;
}

const SCRIPT_SEED = 1;

/** Python's worker takes any program, and JavaScript's has one built in. */
function sharesWorker(one: Runnable, other: Runnable): boolean {
  if (one.language !== other.language) return false;
  return one.language === 'python' || (one.source === other.source && one.entry === other.entry);
}

/** Runs programs, one call at a time. The worker is kept between calls, since Python is slow to start. */
export class ProgramRunner {
  private readonly actor: Actor<typeof runnerMachine>;

  constructor(host: ProgramHost) {
    this.actor = createActor(runnerMachine, { input: host }).start();
  }

  /** Reports whether Python is starting, which takes seconds. Returns a function that unsubscribes. */
  watchPython(listener: (isStarting: boolean) => void): () => void {
    return this.actor.subscribe((state) =>
      listener(state.hasTag('starting') && state.context.start.program.language === 'python'),
    ).unsubscribe;
  }

  /** Records into `trace` if one is given. A caller may list a large maze's `cells` in slices first. */
  async run(
    program: Program,
    problem: Problem,
    trace?: Trace,
    limits = LIMITS,
    cells = finish(listCells(problem, isCarving(program.task))),
  ): Promise<RunResult> {
    const grid = cellsOf(problem.maze);
    const ends = isCarving(program.task)
      ? {}
      : { start: grid.nameOf(problem.start), goal: grid.nameOf(problem.goal) };
    const call: TaskCall = {
      source: program.source,
      entry: program.task.entry,
      cells,
      ...ends,
      isDirected: problem.maze.isDirected,
      seed: problem.seed,
      isTraced: !!trace,
      limits,
    };
    return this.send({ ...program, entry: call.entry }, call, trace);
  }

  /** Runs a whole program, as its own interpreter would. */
  runScript(
    { language, source }: Script,
    request: ScriptRequest,
    trace?: Trace,
    limits = LIMITS,
  ): Promise<RunResult> {
    const call = { ...request, source, seed: SCRIPT_SEED, isTraced: !!trace, limits };
    return this.send({ language, source }, call, trace);
  }

  /** Ends a traced run with its steps so far. Returns false, and does nothing, if there are none. */
  interrupt(): boolean {
    const state = this.actor.getSnapshot();
    const line = state.matches({ open: { started: 'running' } })
      ? state.context.request.trace?.lines.at(-1)
      : undefined;
    if (line === undefined) return false;
    this.actor.send({
      type: 'ANSWERED',
      kind: 'stopped',
      result: failedRun({ kind: 'stopped', line: line || null }),
    });
    return true;
  }

  /** Ends the worker at once. A run that was under way never answers. */
  stop(): void {
    this.actor.send({ type: 'STOP' });
  }

  private async send(program: Runnable, call: Call, trace?: Trace): Promise<RunResult> {
    const startFailure = await this.prepare(program);
    if (startFailure) return failedRun(startFailure);
    const result = await new Promise<RunResult>((resolve) =>
      this.actor.send({ type: 'CALL', call, trace, resolve }),
    );
    trace?.end(result.failure?.steps);
    return result;
  }

  /** Starts a worker for the program, if there is none. Returns a failure if the program cannot be parsed. */
  private async prepare(program: Runnable): Promise<RunFailure | undefined> {
    refuseLargeProgram(strToU8(program.source).length);
    const state = this.actor.getSnapshot();
    if (state.matches({ open: 'started' }) && sharesWorker(state.context.start.program, program))
      return undefined;
    return new Promise((resolve, reject) => this.actor.send({ type: 'START', program, resolve, reject }));
  }
}
