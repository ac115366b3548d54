// As much of Node as a learner's script is likely to use. None of it reaches outside the worker.
import { EventEmitter } from 'eventemitter3';
import type { ProgramInput } from '../../protocol';
import { Refusal } from '../failure';
import { createConsole } from './console';
import { Timer, type EventLoop } from './event-loop';
import { createFiles, noInput } from './files';
import { createReadline, LineReader } from './readline';
import { BUFFER, Bytes, Readable, Writable } from './streams';
import { createUtilities } from './utilities';

const FILE_NAME = 'program.js';

interface Terminal {
  write(text: string): void;
  writeError(text: string): void;
  exit(): never;
}

/** What `import` is rewritten to use. */
export interface Modules {
  load(name: string): object;
  loadLater(name: string): Promise<object>;
  meta: object;
}

export interface Environment {
  globals: Record<string, unknown>;
  modules: Modules;
  /** Whether a value is a module, a stream or the like, and so none of the program's data. */
  owns(value: unknown): boolean;
  beforeExit(): void;
}

function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
  const elapsed = Math.round(self.performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}
hrtime.bigint = (): bigint => BigInt(Math.round(self.performance.now() * 1e6));

export function createEnvironment(input: ProgramInput, loop: EventLoop, terminal: Terminal): Environment {
  const stdin = Object.assign(new Readable(input.text, loop), { fd: 0 });
  const stdout = Object.assign(new Writable(terminal.write), { fd: 1 });
  const stderr = Object.assign(new Writable(terminal.writeError), { fd: 2 });
  const console = createConsole(terminal.write, terminal.writeError);
  const process = Object.assign(new EventEmitter(), {
    argv: ['node', FILE_NAME, ...input.args],
    env: {},
    platform: 'linux',
    stdin,
    stdout,
    stderr,
    hrtime,
    cwd: () => '.',
    openStdin: () => stdin.resume(),
    nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) =>
      loop.nextTick(() => callback(...args)),
    exit(code = 0): never {
      beforeExit(code);
      return terminal.exit();
    },
  });

  function beforeExit(code = 0): void {
    const listeners = process.listeners('exit');
    process.removeAllListeners();
    for (const listener of listeners) listener(code);
  }

  const fs = createFiles(input.text, loop, stdout, stderr);
  const sleep = (delay: number, value: unknown): Promise<unknown> =>
    new Promise((resolve) => loop.functions.setTimeout(resolve, delay, value));
  const builtIn = new Map<string, object>(
    Object.entries({
      ...createUtilities(),
      buffer: { Buffer: BUFFER },
      console,
      fs,
      'fs/promises': fs.promises,
      module: { createRequire: () => require },
      process,
      readline: createReadline(loop),
      'readline/promises': createReadline(loop),
      timers: loop.functions,
      'timers/promises': { setTimeout: sleep },
    }),
  );
  const owned = new Set<unknown>(builtIn.values());

  function load(name: string): object {
    const found = builtIn.get(String(name).replace(/^node:/, ''));
    if (found) return Object.assign(found, { default: found });
    throw new Refusal(
      /^[./]/.test(name)
        ? `A program here is one file, so it cannot load ${name}. Paste that code into this file.`
        : `The module ${name} is not available here. A program can use fs, readline, path, util and assert.`,
    );
  }

  function prompt(): string | null {
    if (input.text === '') throw noInput('for prompt()');
    return stdin.readLine();
  }

  const module = { exports: {}, id: '.', filename: FILE_NAME };
  const require = Object.assign((name: string) => load(name), { main: module });
  return {
    globals: {
      ...loop.functions,
      ...{ console, process, module, require, prompt, exports: module.exports, alert: console.log },
      ...{ global: globalThis, Buffer: BUFFER, __dirname: '.', __filename: FILE_NAME },
    },
    modules: {
      load,
      loadLater: async (name) => load(name),
      meta: { url: `file://${FILE_NAME}`, dirname: '.', filename: FILE_NAME, main: true },
    },
    owns: (value) =>
      typeof value === 'object' &&
      (owned.has(value) ||
        value === self.performance ||
        [Readable, Writable, LineReader, Timer, Bytes].some((type) => value instanceof type)),
    beforeExit,
  };
}
