// Runs a whole program, from its first line until nothing is left to do.
import { PRINTED, type RunFailure, type ScriptCall, type WorkerMessage } from '../protocol';
import { reportChangesTo } from './container-changes';
import { failureOf } from './failure';
import { borrowGlobals } from './global-state';
import { createEnvironment, type Environment, type Modules } from './node/environment';
import { EventLoop, nextTurn } from './node/event-loop';
import { STOP, Tracer, type OpenCall } from './tracer';

/** A module returns a promise. */
export type ScriptProgram = (
  tracer: Tracer,
  globals: OpenCall,
  modules: Modules,
) => Promise<void> | undefined;

export class ScriptRun {
  private readonly tracer: Tracer;
  private readonly loop = new EventLoop((error) => this.fail(error));
  private readonly environment: Environment;
  private failure?: RunFailure;
  private printed = 0;

  constructor(
    private readonly program: ScriptProgram,
    private readonly call: ScriptCall,
    private readonly send: (message: WorkerMessage) => void,
  ) {
    this.environment = createEnvironment(call.input, this.loop, {
      write: (text) => this.print(text),
      writeError: (text) => this.print(text),
      exit: () => this.unwind(),
    });
    this.tracer = new Tracer(
      call,
      (value) => value === self || this.environment.owns(value),
      (events) => send({ events }),
      (kind) => this.unwind({ kind, line: this.tracer.currentLine || null }),
    );
  }

  async run(): Promise<void> {
    const { tracer, loop, environment } = this;
    reportChangesTo(this.call.isTraced ? tracer.heap : undefined);
    const restoreGlobals = borrowGlobals(environment.globals);
    self.onunhandledrejection = (event) => {
      this.fail(event.reason);
      return false;
    };
    tracer.beginWhole();
    loop.perform(() => {
      const finish = (): void => loop.perform(() => tracer.leave(tracer.globals));
      const pending = this.program(tracer, tracer.globals, environment.modules);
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
    restoreGlobals();
    tracer.flush();
    this.send({ result: { failure: this.failure, linked: [], asked: [] } });
  }

  private print(text: string): void {
    if (this.tracer.isStopped) throw STOP;
    if ((this.printed += text.length) > this.call.limits.printed)
      this.unwind({ kind: 'printed', line: this.tracer.currentLine || null });
    this.tracer.append(PRINTED, [text]);
  }

  private fail(error: unknown): void {
    if (error === STOP || this.tracer.isStopped) return;
    this.loop.perform(() => {
      this.tracer.raised(error, this.tracer.globals);
      this.unwind(failureOf(error, this.tracer));
    });
  }

  /** Ends the run. Only the first cause counts. */
  private unwind(failure?: RunFailure): never {
    if (this.tracer.isStopped) throw STOP;
    if (failure) this.tracer.isStopped = true;
    else this.tracer.stop();
    this.failure = failure;
    throw STOP;
  }
}
