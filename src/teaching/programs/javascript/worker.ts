// The worker's own script. The instrumented program stands before it, so no text has to be run as code.
import { Random } from '../../../graph/random';
import type { Answer, RunFailure, Call, WorkerMessage, RunResult, TraceEvent } from '../protocol';
import { givenFor } from './given';
import { scalarOf, typeOf, type Heap } from './heap';
import { printed } from './printing';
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

let tracer: Tracer | undefined;

/** Makes the built-in ways to change a container tell the heap, however the program comes to call them. */
function watch<Target>(
  owner: object,
  names: string,
  onChange: (heap: Heap, target: Target, given: unknown[]) => void,
): void {
  for (const name of names.split(' ')) {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: Target, ...given: unknown[]) {
      const result = Reflect.apply(original, this, given);
      if (tracer && !tracer.heap.isBusy) onChange(tracer.heap, this, given);
      return result;
    });
  }
}

let isWatching = false;

function watchContainers(): void {
  if (isWatching) return;
  isWatching = true;
  const whole = (heap: Heap, container: unknown): void => heap.markDirty(container);
  const byKey = (heap: Heap, container: unknown, given: unknown[]): void =>
    heap.markDirty(container, given[0]);
  watch(Array.prototype, 'push', (heap, list: unknown[], given) =>
    heap.markTailDirty(list, list.length - given.length),
  );
  watch(Array.prototype, 'pop', (heap, list: unknown[]) => heap.markTailDirty(list, list.length));
  watch(Array.prototype, 'shift unshift splice sort reverse fill copyWithin', whole);
  watch(Object.getPrototypeOf(Int8Array.prototype), 'set sort reverse fill copyWithin', whole);
  watch(Map.prototype, 'set delete', byKey);
  watch(Set.prototype, 'add delete', byKey);
  for (const { prototype } of [Map, Set]) watch(prototype, 'clear', whole);
  watch(Object, 'assign defineProperty', (heap, _, given) => heap.markDirty(given[0]));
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
    error instanceof Error ? `${error.name}: ${error.message}` : `It threw ${printed([error], true)}`;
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

function run(call: Call): void {
  let hasEnded = false;
  function end(ending: Pick<RunResult, 'answer' | 'failure'>): void {
    if (hasEnded) return;
    hasEnded = true;
    watcher.finish();
    send({ result: { ...ending, ...given.usage() } });
  }

  // The program may catch what is thrown here, so the result goes first, and the page then ends the worker.
  function giveUp(kind: RunFailure['kind']): never {
    end({ failure: { kind, line: watcher.currentLine || null } });
    throw new Error('The run has been given up.');
  }

  const given = givenFor(call, (id, cells) => watcher.append(id, cells));
  const sendEvents = (events: TraceEvent[]): void => void (events.length > 0 && send({ events }));
  const watcher: Tracer = new Tracer(
    call,
    (value) => value === given.object || value === self,
    sendEvents,
    giveUp,
  );
  tracer = call.isTraced ? watcher : undefined;
  if (call.isTraced) watchContainers();

  const random = new Random(call.seed);
  Object.assign(Math, { random: () => random.below(2 ** 30) / 2 ** 30 });
  const log = (...values: unknown[]): void => void (call.isTraced && watcher.print(`${printed(values)}\n`));
  const module = { exports: {} };
  try {
    const entry = mazewalkProgram(
      watcher,
      watcher.globals,
      new Proxy({}, { get: () => log }),
      module,
      module.exports,
      refuseImport,
    );
    if (typeof entry !== 'function') return end({ failure: { kind: 'missing', line: null } });
    watcher.begin();
    end({ answer: answerOf(entry(given.object)) });
  } catch (error) {
    end({ failure: failureOf(error, watcher) });
  }
}

self.onmessage = ({ data }: MessageEvent<Call>) => run(data);
send({ isReady: true });
