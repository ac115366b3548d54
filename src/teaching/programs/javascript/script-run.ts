// Runs a whole program, from its first line until nothing is left to do or a trial's call has ended.
import { LIMITS, PRINTED, type RunFailure, type ScriptCall, type WorkerMessage } from '../protocol';
import { reportChangesTo } from './container-changes';
import { failureOf } from './failure';
import { borrowGlobals } from './global-state';
import { createEnvironment, type Environment, type Modules } from './node/environment';
import { EventLoop, nextTurn } from './node/event-loop';
import type { FunctionOutline } from './outline';
import { STOP, Tracer, type OpenCall, type Readers } from './tracer';
import { Watcher, type WatchedRun } from './watcher';

export interface ScriptProgram {
  functions: FunctionOutline[];
  /** A module returns a promise. */
  run(tracer: Tracer, globals: OpenCall, watcher: Watcher, modules: Modules): Promise<void> | undefined;
}

export class ScriptRun implements WatchedRun {
  readonly output: string[] = [];
  private readonly tracer: Tracer;
  private readonly watcher: Watcher;
  private readonly loop = new EventLoop((error) => this.fail(error));
  private readonly environment: Environment;
  private failure?: RunFailure;
  /** False until a trial's call is reached. The limits that were asked for hold only from then on. */
  private hasBegun = false;
  private printable: number;

  constructor(
    private readonly program: ScriptProgram,
    private readonly call: ScriptCall,
    private readonly send: (message: WorkerMessage) => void,
  ) {
    this.printable = Math.max(call.limits.printed, LIMITS.printed);
    this.environment = createEnvironment(call.input, this.loop, {
      write: (text) => {
        this.print(text);
        this.output.push(text);
      },
      writeError: (text) => this.print(text),
      exit: () => this.unwind(),
    });
    this.tracer = new Tracer(
      call,
      (value) => value === self || this.environment.owns(value),
      (events) => send({ events }),
      (kind) => this.abort(kind),
    );
    this.watcher = new Watcher(program.functions, call, this.tracer, this);
  }

  async run(): Promise<void> {
    const { call, tracer, loop, environment } = this;
    reportChangesTo(call.isTraced ? tracer.heap : undefined);
    const restoreGlobals = borrowGlobals(environment.globals);
    // A stack would name only the worker's lines, and is slow to make for each variable that has no value yet.
    Error.stackTraceLimit = 0;
    self.onunhandledrejection = (event) => {
      this.fail(event.reason);
      return false;
    };
    if (!call.trial?.name) {
      this.begin();
      tracer.beginWhole();
    }
    loop.perform(() => {
      const finish = (): void => loop.perform(() => tracer.leave(tracer.globals));
      const pending = this.program.run(tracer, tracer.globals, this.watcher, environment.modules);
      if (pending) pending.then(finish, (error) => this.fail(error));
      else tracer.leave(tracer.globals);
    });
    await loop.run(
      () => tracer.tick(),
      () => tracer.isStopped,
    );
    loop.perform(() => {
      if (!tracer.isStopped) environment.beforeExit();
      this.unwind();
    });
    // Whatever still waits on a promise is unwound before the next run can begin.
    await nextTurn();
    const { failure } = this;
    const watched = this.watcher.finish(!!failure);
    restoreGlobals();
    tracer.flush();
    this.send({ result: { ...watched, failure, linked: [], asked: [] } });
  }

  beginTrial(call: OpenCall, outerVariables: Readers): void {
    this.begin();
    this.tracer.beginAt(call, outerVariables);
  }

  endTrial(raised?: { error: unknown }): never {
    return this.unwind(raised && failureOf(raised.error, this.tracer));
  }

  private begin(): void {
    this.hasBegun = true;
    this.printable = this.call.limits.printed;
  }

  private print(text: string): void {
    if (this.tracer.isStopped) throw STOP;
    if ((this.printable -= text.length) < 0) this.abort('printed');
    if (this.hasBegun) this.tracer.append(PRINTED, [text]);
  }

  private fail(error: unknown): void {
    if (error === STOP || this.tracer.isStopped) return;
    this.loop.perform(() => {
      this.tracer.raised(error, this.tracer.globals);
      this.unwind(failureOf(error, this.tracer));
    });
  }

  private abort(kind: RunFailure['kind']): never {
    return this.unwind({ kind, line: this.tracer.currentLine || null });
  }

  /** Ends the run. Only the first cause counts. */
  private unwind(failure?: RunFailure): never {
    if (this.tracer.isStopped) throw STOP;
    if (!failure) this.tracer.endLastStep();
    // Whatever went wrong before a trial's call is not that call's fault.
    this.failure = this.hasBegun ? failure : { kind: 'missing', line: null };
    this.tracer.isStopped = true;
    throw STOP;
  }
}
