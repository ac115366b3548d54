// The worker's script. The instrumented program is put before it, so the worker needs no eval.
import { Random } from '../../../graph/random';
import type { Answer, RunFailure, TaskCall, WorkerMessage, RunResult, TraceEvent } from '../protocol';
import { createMazeApi } from './maze-api';
import { scalarOf, typeOf, type Heap } from './heap';
import { formatValues } from './printing';
import { Tracer, type OpenCall } from './tracer';

type Program = (
  tracer: Tracer,
  globals: OpenCall,
  console: object,
  module: object,
  exports: object,
  require: () => never,
) => unknown;

const { mazewalkProgram } = self as unknown as { mazewalkProgram: Program };
const post = postMessage;
const send = (message: WorkerMessage): void => post(JSON.stringify(message));

/** Undefined in an untraced run. */
let watchedHeap: Heap | undefined;

/** Patches built-in methods that change a container, so that they notify the heap however they are called. */
function watch<Target>(
  owner: object,
  names: string,
  onChange: (heap: Heap, target: Target, args: unknown[]) => void,
): void {
  for (const name of names.split(' ')) {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: Target, ...args: unknown[]) {
      const result = Reflect.apply(original, this, args);
      if (watchedHeap && !watchedHeap.isBusy) onChange(watchedHeap, this, args);
      return result;
    });
  }
}

let isWatching = false;

function watchContainers(): void {
  if (isWatching) return;
  isWatching = true;
  const whole = (heap: Heap, container: unknown): void => heap.markDirty(container);
  const byKey = (heap: Heap, container: unknown, args: unknown[]): void => heap.markDirty(container, args[0]);
  watch(Array.prototype, 'push', (heap, list: unknown[], args) =>
    heap.markTailDirty(list, list.length - args.length),
  );
  watch(Array.prototype, 'pop', (heap, list: unknown[]) => heap.markTailDirty(list, list.length));
  watch(Array.prototype, 'shift unshift splice sort reverse fill copyWithin', whole);
  watch(Object.getPrototypeOf(Int8Array.prototype), 'set sort reverse fill copyWithin', whole);
  watch(Map.prototype, 'set delete', byKey);
  watch(Set.prototype, 'add delete', byKey);
  for (const { prototype } of [Map, Set]) watch(prototype, 'clear', whole);
  watch(Object, 'assign defineProperty', (heap, _, args) => heap.markDirty(args[0]));
}

function answerOf(value: unknown): Answer {
  const type = typeOf(value);
  if (Array.isArray(value)) return { type, items: Array.from(value, scalarOf) };
  if (typeof value !== 'object' || value === null) return { type, scalar: scalarOf(value ?? null) };
  const entries = value instanceof Map ? [...value] : type === 'Object' ? Object.entries(value) : undefined;
  return { type, entries: entries?.map(([key, item]) => [scalarOf(key), scalarOf(item)]) };
}

function failureOf(error: unknown, { thrown, currentLine }: Tracer): RunFailure {
  const { line, steps } = thrown && thrown.error === error ? thrown : { line: currentLine, steps: undefined };
  const message =
    error instanceof Error ? `${error.name}: ${error.message}` : `It threw ${formatValues([error], true)}`;
  const isTooDeep = /call stack size|too much recursion/.test(message);
  return {
    kind: isTooDeep ? 'depth' : 'error',
    message: message.replace(/__mw\.touch\(\.\.\.\)/g, '…'),
    line: line || null,
    steps,
  };
}

function refuseImport(): never {
  throw new Error('A program here is one file, and can require nothing.');
}

function run(call: TaskCall): void {
  let hasEnded = false;
  function end(outcome: Pick<RunResult, 'answer' | 'failure'>): void {
    if (hasEnded) return;
    hasEnded = true;
    tracer.flush();
    send({ result: { ...outcome, ...input.usage() } });
  }

  // The program may catch what is thrown here, so the result goes first, and the page then ends the worker.
  function abort(kind: RunFailure['kind']): never {
    end({ failure: { kind, line: tracer.currentLine || null } });
    throw new Error('The run has been given up.');
  }

  const input = createMazeApi(call, (id, cells) => tracer.append(id, cells));
  const sendEvents = (events: TraceEvent[]): void => void (events.length > 0 && send({ events }));
  const tracer: Tracer = new Tracer(
    call,
    (value) => value === input.object || value === self,
    sendEvents,
    abort,
  );
  watchedHeap = call.isTraced ? tracer.heap : undefined;
  if (call.isTraced) watchContainers();

  const random = new Random(call.seed);
  Object.assign(Math, { random: () => random.below(2 ** 30) / 2 ** 30 });
  const log = (...values: unknown[]): void =>
    void (call.isTraced && tracer.print(`${formatValues(values)}\n`));
  const module = { exports: {} };
  try {
    const entry = mazewalkProgram(
      tracer,
      tracer.globals,
      new Proxy({}, { get: () => log }),
      module,
      module.exports,
      refuseImport,
    );
    if (typeof entry !== 'function') return end({ failure: { kind: 'missing', line: null } });
    tracer.begin();
    end({ answer: answerOf(entry(input.object)) });
  } catch (error) {
    end({ failure: failureOf(error, tracer) });
  }
}

self.onmessage = ({ data }: MessageEvent<TaskCall>) => run(data);
send({ isReady: true });
