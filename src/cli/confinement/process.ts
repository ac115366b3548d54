// Starts a script in a process of its own, which has no files, environment or children.
import { spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import child from './child.ts?script';
import type { Channel } from '../../teaching/programs/protocol';
import { MESSAGE_PIPE, onEachLine } from './pipes';
import workerGlobals from './worker-globals.ts?script';

const MOST_MEGABYTES = 1024;
/** In answer to one message. The longest trace is below it. */
const MOST_OUTPUT_CHARACTERS = 200e6;

const FLAGS = [
  // With no grants. Its name changed in Node 22.13.
  process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
  // Node still makes a few errors of its own for the context, as for import(). These two make them lead nowhere.
  '--disallow-code-generation-from-strings',
  '--frozen-intrinsics',
  `--max-old-space-size=${MOST_MEGABYTES}`,
  // In kB. Node's default is too small for the depth of calls that a program is allowed.
  '--stack-size=3900',
  // A module is strict, so a stack trace gives away none of its functions.
  '--input-type=module',
];

/** The script runs as in a worker. If `onLine` throws, the process is ended as a crash. */
export function startConfined(script: string, onLine: (line: string) => void, onCrash: () => void): Channel {
  const running = spawn(process.execPath, [...FLAGS, '--eval', child], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
  });
  const output = running.stdio[MESSAGE_PIPE] as Readable;
  let hasEnded = false;
  let characters = 0;

  function post(message: unknown): void {
    characters = 0;
    running.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  function end(): void {
    hasEnded = true;
    output.destroy();
    running.kill('SIGKILL');
  }

  function crash(): void {
    if (hasEnded) return;
    end();
    onCrash();
  }

  running.on('error', crash).on('close', crash);
  running.stdin?.on('error', crash);
  output.on('error', crash).on('data', (chunk: string) => {
    characters += chunk.length;
    if (characters > MOST_OUTPUT_CHARACTERS) crash();
  });
  onEachLine(output, (line) => {
    try {
      if (!hasEnded) onLine(line);
    } catch {
      crash();
    }
  });
  post([workerGlobals, script]);
  return { post, end };
}
