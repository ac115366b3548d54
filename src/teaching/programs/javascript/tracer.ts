// What an instrumented program calls. A step is uninterrupted work on one line, and records the state at its end.
import { ASKED, CALLS, LIMITS, LINKED, PRINTED, type Call, type Limits, type TraceEvent } from '../protocol';
import { isTooDeep } from './failure';
import { Heap } from './heap';
import { Iteration } from './iteration';

export type Readers = Record<string, () => unknown>;

/** One call of one of the program's functions. */
export interface OpenCall {
  name: string;
  /** Whether a function inside it may assign to its variables. */
  isShared: boolean;
  line: number;
  readers: Readers;
  /** False while it waits at a `yield` or an `await`, and once it has ended. */
  isRunning: boolean;
  /** Only in a script. */
  returned?: unknown;
  raised?: { error: unknown };
  shadow?: ReturnType<Heap['create']>;
}

/** Events are sent in batches, so that a run which never ends still leaves a trace. */
const EVENTS_PER_MESSAGE = 4000;
/** An untraced run is ended after this many lines, before its lists can outgrow the memory. */
const MAX_UNTRACED_LINES = 30_000_000;

/** Thrown to unwind a script whose run has ended. */
export const STOP = Object.freeze(new Error('The run has ended.'));

export class Tracer {
  readonly globals: OpenCall = { name: '', isShared: true, line: 0, readers: {}, isRunning: true };
  readonly heap = new Heap((value) => this.isHidden(value));
  readonly iteration: Iteration<OpenCall> = new Iteration(this);
  steps = 0;
  /** The lines that have run, traced or not. */
  lines = 0;
  /** Once set, every line throws, so that no `catch` can keep the program going. */
  isStopped = false;
  /** The last error that was thrown, and where. */
  thrown?: { error: unknown; line: number; steps: number };
  private readonly calls = [this.globals];
  private readonly sharedCalls = [this.globals];
  private readonly lengths: Record<number, number> = { [PRINTED]: 0, [LINKED]: 0, [ASKED]: 0 };
  private isRecording = false;
  /** Whether the top level takes steps, as it does when a script is traced as a whole. */
  private isWhole = false;
  private readonly isScript: boolean;
  private maxLines: number;
  private printed = 0;
  /** A line that a call has returned to gets another step only if it goes on to change something. */
  private pending: 'step' | 'if changed' | 'none' = 'none';

  constructor(
    private readonly call: Call,
    /** True for the maze, the global object and modules, which are not worth showing as variables. */
    readonly isHidden: (value: unknown) => boolean,
    private readonly send: (events: TraceEvent[]) => void,
    private readonly abort: (kind: keyof Limits | 'time') => never,
  ) {
    this.isScript = 'input' in call;
    this.maxLines = this.isScript ? Math.max(call.limits.lines, LIMITS.lines) : MAX_UNTRACED_LINES;
  }

  get currentLine(): number {
    return this.top.line;
  }

  /** What the program does before its function is called takes no steps. */
  begin(): void {
    if (this.isScript) this.maxLines = this.lines + this.call.limits.lines;
    this.isRecording = this.call.isTraced;
    if (this.isRecording) this.recordCall(this.globals, 0);
  }

  /** Begins at a script's first line. */
  beginWhole(): void {
    this.isWhole = true;
    this.begin();
  }

  /** Begins at a call that has just been entered, as if the top level had made it. */
  beginAt(call: OpenCall, outerVariables: Readers): void {
    while (this.top !== this.globals) this.pop();
    this.globals.readers = { ...this.globals.readers, ...outerVariables };
    this.pending = 'none';
    this.begin();
    this.push(call);
  }

  endLastStep(): void {
    if (this.pending === 'none' && this.isWhole) this.pending = 'if changed';
    this.endStep();
  }

  /** Sends the waiting events. A run with no step yet gets one, to hold what it printed. */
  flush(): void {
    if (this.call.isTraced && this.steps === 0) this.heap.events.push(this.top.line);
    if (this.heap.events.length > 0) this.send(this.heap.events);
    this.heap.events = [];
  }

  /** Counts work that may take no step, such as a turn of `for (;;)`. */
  tick(): void {
    if (this.isStopped) throw STOP;
    if (++this.lines > this.maxLines) this.abort(this.isScript ? 'lines' : 'time');
  }

  line(call: OpenCall, line: number, readers: Readers): void {
    this.tick();
    // A generator resumes without being called again.
    this.resume(call);
    this.endStep();
    while (this.top !== call) this.pop();
    call.line = line;
    call.readers = readers;
    this.pending = 'step';
  }

  /** A short callback is a part of its caller's line. One that a timer, a stream or a promise calls has no caller. */
  callback(line: number): void {
    if (this.isStopped) throw STOP;
    if (this.top !== this.globals || this.globals.isRunning) return;
    this.line(this.globals, line, this.globals.readers);
    this.globals.isRunning = false;
  }

  /** The current line has made new variables, as a loop does. */
  setScope(call: OpenCall, readers: Readers): void {
    call.readers = readers;
  }

  enter(name: string, isShared: boolean): OpenCall {
    if (this.isStopped) throw STOP;
    if (this.calls.length > this.call.limits.depth) this.abort('depth');
    const call = { name, isShared, line: this.top.line, readers: {}, isRunning: false };
    this.push(call);
    return call;
  }

  returning<Value>(call: OpenCall, value: Value): Value {
    call.returned = value;
    return value;
  }

  /** A call ends, or waits at a `yield` or an `await`. */
  leave<Value>(call: OpenCall, value?: Value): Value | undefined {
    if (call !== this.top || this.isStopped) return value;
    if (call === this.globals) {
      this.endStep();
      call.isRunning = false;
      return value;
    }
    // The run ends on the line that returns the answer.
    const isOutermost = !this.isWhole && this.calls.length === 2;
    if (this.pending !== 'none' && isOutermost) this.pending = 'step';
    this.endStep();
    this.pop();
    this.pending = isOutermost ? 'none' : 'if changed';
    return value;
  }

  /** A call that was waiting goes on, in the middle of its line. */
  resume<Value>(call: OpenCall, value?: Value): Value | undefined {
    if (call.isRunning || this.isStopped) return value;
    if (call === this.globals) call.isRunning = true;
    else this.push(call);
    this.pending = 'if changed';
    return value;
  }

  raised(error: unknown, call: OpenCall): void {
    call.raised = { error };
    if (this.isScript && isTooDeep(error)) this.abort('depth');
    if (this.isStopped || (this.thrown && this.thrown.error === error)) return;
    this.resume(call);
    this.endStep();
    this.thrown = { error, line: this.top.line, steps: this.steps };
  }

  /** Hides a private field from `console.log`, `Object.keys` and JSON. */
  conceal(owner: object, key: string): void {
    Object.defineProperty(owner, key, { enumerable: false });
  }

  touch<Target>(target: Target, ...key: unknown[]): Target {
    this.heap.markDirty(target, ...key);
    return target;
  }

  print(text: string): void {
    if (!this.call.isTraced) return;
    if ((this.printed += text.length) > this.call.limits.printed) this.abort('printed');
    this.append(PRINTED, [text]);
  }

  append(id: number, items: string[]): void {
    if (!this.call.isTraced) return;
    this.heap.splice(id, this.lengths[id], 0, items);
    this.lengths[id] += items.length;
    if (this.pending !== 'none' || this.isWhole) this.pending = 'step';
  }

  /** The variables that hold data. */
  read(readers: Readers): Map<string, unknown> {
    const variables = new Map<string, unknown>();
    for (const name of Object.keys(readers)) {
      try {
        const value = readers[name]();
        if (typeof value !== 'function' && !this.isHidden(value)) variables.set(name, value);
      } catch {
        // It has been declared, but has no value yet.
      }
    }
    return variables;
  }

  private get top(): OpenCall {
    return this.calls[this.calls.length - 1];
  }

  private push(call: OpenCall): void {
    this.endStep();
    if (this.isRecording) this.recordCall(call, this.calls.length);
    this.calls.push(call);
    call.isRunning = true;
    if (call.isShared) this.sharedCalls.push(call);
  }

  private pop(): void {
    this.top.isRunning = false;
    if (this.calls.pop()?.isShared) this.sharedCalls.pop();
    if (this.isRecording) this.heap.splice(CALLS, this.calls.length, 1, []);
  }

  private recordCall(call: OpenCall, depth: number): void {
    call.shadow ??= this.heap.create('call', call.name);
    this.heap.splice(CALLS, depth, 0, [{ id: call.shadow.id }]);
  }

  private readVariables({ readers, shadow, returned }: OpenCall): void {
    const variables = this.read(returned === undefined ? readers : { ...readers, return: () => returned });
    if (shadow) this.heap.putVariables(shadow, variables);
  }

  private endStep(): void {
    const { heap, pending, top } = this;
    this.pending = 'none';
    if (!this.isRecording || this.isStopped || pending === 'none') return;
    if (top === this.globals && !this.isWhole) return;
    const before = heap.events.length;
    heap.isBusy = true;
    for (const call of this.sharedCalls) this.readVariables(call);
    if (!top.isShared) this.readVariables(top);
    heap.settle();
    heap.isBusy = false;
    if (pending !== 'step' && heap.events.length === before) return;

    if (this.steps === this.call.limits.lines) this.abort('lines');
    if (heap.valuesWritten > this.call.limits.values) this.abort('values');
    if (heap.itemsCompared > this.call.limits.compared) this.abort('compared');
    heap.events.push(top.line);
    if (++this.steps % 500 === 0 || heap.events.length > EVENTS_PER_MESSAGE) this.flush();
  }
}
