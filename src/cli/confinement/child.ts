// The process that holds one worker. Its first line of input has the scripts, and each later one is a message in JSON.
// The worker lives in a context with nothing of Node's in it, and only text passes in and out.
import { MAX_CALL_MS, MESSAGE_PIPE, onEachLine } from './pipes';
import type { Bridge } from './worker-globals';

const { writeSync } = process.getBuiltinModule('node:fs');
const { constants, createContext, runInContext } = process.getBuiltinModule('node:vm');

const context = createContext(constants.DONT_CONTEXTIFY, { codeGeneration: { strings: false } });

/** The time limit ends an endless loop even if the command has been killed. */
function run(script: string): void {
  runInContext(script, context, { timeout: MAX_CALL_MS, displayErrors: false });
}

/** The permission model may refuse writeFileSync, even for a pipe. */
function writeAll(text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) written += writeSync(MESSAGE_PIPE, bytes, written);
}

const bridge: Bridge = {
  send: (message) => writeAll(`${message}\n`),
  atob: (text) => Buffer.from(text, 'base64').toString('latin1'),
  now: () => performance.now(),
  requestTurn: () => void setImmediate(() => run('takeTurn()')),
};

function start([globals, worker]: string[]): void {
  context.bridge = bridge;
  run(globals);
  run(worker);
  // The worker has its own references by now, and the program must not have them.
  run('delete self.postMessage; delete self.setImmediate');
}

// To print these, Node would pass its own objects to methods of the thrown value, which the program controls.
process.on('unhandledRejection', (reason) => {
  // The program could have caught this value, so to hand it back gives nothing away.
  if (Reflect.set(context, 'rejection', reason)) run('reportRejection()');
});
process.on('uncaughtException', () => process.exit(1));

let hasStarted = false;
process.stdin.on('end', () => process.exit());
onEachLine(process.stdin, (line) => {
  if (hasStarted) return run(`onmessage({ data: ${line} })`);
  hasStarted = true;
  start(JSON.parse(line));
});
