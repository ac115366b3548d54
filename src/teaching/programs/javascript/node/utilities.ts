// The built-in modules that need nothing from the run. Each run gets its own, since a program can change them.
import { dequal } from 'dequal';
import { EventEmitter } from 'eventemitter3';
import { format, inspect } from 'node-inspect-extracted';
import { basename, dirname, extname, isAbsolute, join, normalize, parse, relative, resolve } from 'pathe';
import { createAssert } from './assert';

const promisify =
  (act: (...args: unknown[]) => void): ((...args: unknown[]) => Promise<unknown>) =>
  (...args) =>
    new Promise((fulfil, reject) =>
      act(...args, (error: unknown, result: unknown) => (error ? reject(error) : fulfil(result))),
    );

const once = (emitter: EventEmitter, event: string): Promise<unknown[]> =>
  new Promise((fulfil) => emitter.once(event, (...values) => fulfil(values)));

export function createUtilities(): Record<string, object> {
  const Emitter = class extends EventEmitter {};
  return {
    assert: createAssert(false),
    'assert/strict': createAssert(true),
    events: Object.assign(Emitter, { EventEmitter: Emitter, once }),
    os: { EOL: '\n' },
    path: {
      ...{ basename, dirname, extname, isAbsolute, join, normalize, parse, relative, sep: '/' },
      // Paths stay relative, so that the program's own is the same however it is worked out.
      resolve: (...parts: string[]) => resolve('/', ...parts).slice(1) || '.',
    },
    perf_hooks: { performance: self.performance },
    url: {
      URL,
      fileURLToPath: (url: unknown) => String(url).replace(/^file:\/\//, ''),
      pathToFileURL: (path: string) => ({ href: `file://${path}`, toString: () => `file://${path}` }),
    },
    util: { format, inspect, promisify, isDeepStrictEqual: dequal },
  };
}
