// Calls the function that a task asks for.
import type { Answer, RunFailure, RunResult, TaskCall, WorkerMessage } from '../protocol';
import { reportChangesTo } from './container-changes';
import { failureOf } from './failure';
import { scalarOf, typeOf } from './heap';
import { createMazeApi } from './maze-api';
import { formatValues } from './printing';
import { Tracer, type OpenCall } from './tracer';

/** Runs the top level, and returns the task's function. */
export type TaskProgram = (
  tracer: Tracer,
  globals: OpenCall,
  console: object,
  module: object,
  exports: object,
  require: () => never,
) => unknown;

function answerOf(value: unknown): Answer {
  const type = typeOf(value);
  if (Array.isArray(value)) return { type, items: Array.from(value, scalarOf) };
  if (typeof value !== 'object' || value === null) return { type, scalar: scalarOf(value ?? null) };
  const entries = value instanceof Map ? [...value] : type === 'Object' ? Object.entries(value) : undefined;
  return { type, entries: entries?.map(([key, item]) => [scalarOf(key), scalarOf(item)]) };
}

function refuseImport(): never {
  throw new Error('A program here is one file, and can require nothing.');
}

export function runTask(program: TaskProgram, call: TaskCall, send: (message: WorkerMessage) => void): void {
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
  const tracer: Tracer = new Tracer(
    call,
    (value) => value === input.object || value === self,
    (events) => send({ events }),
    abort,
  );
  reportChangesTo(call.isTraced ? tracer.heap : undefined);

  const log = (...values: unknown[]): void =>
    void (call.isTraced && tracer.print(`${formatValues(values)}\n`));
  const module = { exports: {} };
  try {
    const entry = program(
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
