// What an instrumented program calls. A step is uninterrupted work on one line, and records the state at its end.
import { ASKED, CALLS, LINKED, PRINTED, type Call, type Limits, type TraceEvent } from '../protocol';
import { Heap } from './heap';

type Readers = Record<string, () => unknown>;

/** One call of one of the program's functions. */
export interface OpenCall {
  name: string;
  /** Whether a function inside it may assign to its variables. */
  isShared: boolean;
  line: number;
  readers: Readers;
  shadow?: ReturnType<Heap['create']>;
}

/** Events are sent in batches, so that a run which never ends still leaves a trace. */
const EVENTS_PER_MESSAGE = 4000;
/** An untraced run is ended after this many lines, before its lists can outgrow the memory. */
const MAX_UNTRACED_LINES = 30_000_000;

export class Tracer {
  readonly globals: OpenCall = { name: '', isShared: true, line: 0, readers: {} };
  readonly heap = new Heap((value) => this.isHidden(value));
  steps = 0;
  /** The last error that was thrown, and where. */
  thrown?: { error: unknown; line: number; steps: number };
  private readonly calls = [this.globals];
  private readonly sharedCalls = [this.globals];
  private readonly lengths: Record<number, number> = { [PRINTED]: 0, [LINKED]: 0, [ASKED]: 0 };
  private isRecording = false;
  private lines = 0;
  private printed = 0;
  /** A line that a call has returned to gets another step only if it goes on to change something. */
  private pending: 'step' | 'if changed' | 'none' = 'none';

  constructor(
    private readonly call: Call,
    /** True for the maze and the global object, which are not worth showing as variables. */
    private readonly isHidden: (value: unknown) => boolean,
    private readonly send: (events: TraceEvent[]) => void,
    private readonly abort: (kind: keyof Limits | 'time') => never,
  ) {}

  get currentLine(): number {
    return this.top.line;
  }

  /** What the program does before its function is called takes no steps. */
  begin(): void {
    this.isRecording = this.call.isTraced;
    if (this.isRecording) this.recordCall(this.globals, 0);
  }

  /** Sends the waiting events. A run with no step yet gets one, to hold what it printed. */
  flush(): void {
    if (this.call.isTraced && this.steps === 0) this.heap.events.push(this.top.line);
    this.send(this.heap.events);
    this.heap.events = [];
  }

  line(call: OpenCall, line: number, readers: Readers): void {
    if (++this.lines > MAX_UNTRACED_LINES) this.abort('time');
    // A generator resumes without being called again.
    if (call !== this.top && !this.calls.includes(call)) this.push(call);
    this.endStep();
    while (this.top !== call) this.pop();
    call.line = line;
    call.readers = readers;
    this.pending = 'step';
  }

  /** The current line has made new variables, as a loop does. */
  setScope(call: OpenCall, readers: Readers): void {
    call.readers = readers;
  }

  enter(name: string, isShared: boolean): OpenCall {
    if (this.calls.length > this.call.limits.depth) this.abort('depth');
    const call = { name, isShared, line: this.top.line, readers: {} };
    this.push(call);
    return call;
  }

  leave<Value>(call: OpenCall, value?: Value): Value | undefined {
    if (call !== this.top) return value;
    // The run ends on the line that returns the answer.
    if (this.pending !== 'none' && this.calls.length === 2) this.pending = 'step';
    this.endStep();
    this.pop();
    this.pending = this.top === this.globals ? 'none' : 'if changed';
    return value;
  }

  raised(error: unknown): void {
    if (this.thrown && this.thrown.error === error) return;
    this.endStep();
    this.thrown = { error, line: this.top.line, steps: this.steps };
  }

  touch<Target>(target: Target, ...key: unknown[]): Target {
    this.heap.markDirty(target, ...key);
    return target;
  }

  /** The loop's own line runs again before each item but the first. */
  *each(text: string, again: () => void, items: Iterable<unknown>): Iterable<unknown> {
    if (typeof items?.[Symbol.iterator] !== 'function') throw new TypeError(`${text} is not iterable`);
    for (const item of items) {
      yield item;
      again();
    }
  }

  *eachKey(again: () => void, object: object): Iterable<string> {
    for (const key in object) {
      yield key;
      again();
    }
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
    if (this.pending !== 'none') this.pending = 'step';
  }

  private get top(): OpenCall {
    return this.calls[this.calls.length - 1];
  }

  private push(call: OpenCall): void {
    this.endStep();
    if (this.isRecording) this.recordCall(call, this.calls.length);
    this.calls.push(call);
    if (call.isShared) this.sharedCalls.push(call);
  }

  private pop(): void {
    if (this.calls.pop()?.isShared) this.sharedCalls.pop();
    if (this.isRecording) this.heap.splice(CALLS, this.calls.length, 1, []);
  }

  private recordCall(call: OpenCall, depth: number): void {
    call.shadow ??= this.heap.create('call', call.name);
    this.heap.splice(CALLS, depth, 0, [{ id: call.shadow.id }]);
  }

  private readVariables({ readers, shadow }: OpenCall): void {
    const variables = new Map<string, unknown>();
    for (const name in readers) {
      try {
        const value = readers[name]();
        if (typeof value !== 'function' && !this.isHidden(value)) variables.set(name, value);
      } catch {
        // It has been declared, but has no value yet.
      }
    }
    if (shadow) this.heap.putVariables(shadow, variables);
  }

  private endStep(): void {
    const { heap, pending, top } = this;
    this.pending = 'none';
    if (!this.isRecording || pending === 'none' || top === this.globals) return;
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
