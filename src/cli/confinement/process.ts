// Starts a script in a process of its own, which has no files, environment or children.
import { spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import childScript from './child.ts?script';
import type { Channel } from '../../teaching/programs/protocol';
import { MESSAGE_PIPE, onEachLine } from './pipes';
import workerGlobals from './worker-globals.ts?script';

const MAX_MEGABYTES = 1024;
/** The limit on the replies to one message. The longest allowed trace is below it. */
const MAX_OUTPUT_CHARACTERS = 200e6;

const FLAGS = [
  // With no grants. Its name changed in Node 22.13.
  process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
  // Node still makes a few errors of its own for the context, as for import(). These two flags stop a program from reaching Node through them.
  '--disallow-code-generation-from-strings',
  '--frozen-intrinsics',
  `--max-old-space-size=${MAX_MEGABYTES}`,
  // In kB. Node's default is too small for the depth of calls that a program is allowed.
  '--stack-size=3900',
  // A module is strict, so a stack trace gives away none of its functions.
  '--input-type=module',
];

/** The script runs as in a worker. If `onLine` throws, the process is ended as a crash. */
export function startConfined(script: string, onLine: (line: string) => void, onCrash: () => void): Channel {
  const subprocess = spawn(process.execPath, [...FLAGS, '--eval', childScript], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
  });
  const output = subprocess.stdio[MESSAGE_PIPE] as Readable;
  let hasEnded = false;
  let characters = 0;

  function post(message: unknown): void {
    characters = 0;
    subprocess.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  function end(): void {
    hasEnded = true;
    output.destroy();
    subprocess.kill('SIGKILL');
  }

  function crash(): void {
    if (hasEnded) return;
    end();
    onCrash();
  }

  subprocess.on('error', crash).on('close', crash);
  subprocess.stdin?.on('error', crash);
  output.on('error', crash).on('data', (chunk: string) => {
    characters += chunk.length;
    if (characters > MAX_OUTPUT_CHARACTERS) crash();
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
