import { readFile } from 'node:fs/promises';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { InputError } from '../formats/input-error';
import type { PythonFiles } from '../teaching/programs/protocol';
import type { ProgramHost } from '../teaching/programs/runner';

/** Makes a thread look like a browser's worker, so that the same scripts run in both. It is no protection. */
const BOOTSTRAP = `
const { parentPort, workerData } = require('node:worker_threads');
const { runInThisContext } = require('node:vm');
// Node loads this on first use, and needs its own \`process\` to do so.
void Response;
Object.assign(globalThis, {
  self: globalThis,
  WorkerGlobalScope: Object,
  location: new URL('https://python.invalid/'),
  postMessage: (news) => parentPort.postMessage(news),
  process: undefined,
});
parentPort.on('message', (data) => globalThis.onmessage({ data }));
runInThisContext(workerData);
`;

const MOST_MEGABYTES = 1024;

/** `pythonFile` is the build's python.js. */
export function threadHost(pythonFile: URL | string): ProgramHost {
  let files: Promise<PythonFiles> | undefined;
  return {
    open(script, onNews, onCrash) {
      const worker = new Worker(BOOTSTRAP, {
        eval: true,
        workerData: script,
        stdout: true,
        stderr: true,
        resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
      });
      worker.on('message', onNews).on('error', onCrash).on('exit', onCrash);
      return {
        post: (message) => worker.postMessage(message),
        end: () =>
          void worker
            .removeAllListeners()
            .on('error', () => {})
            .terminate(),
      };
    },
    instrument: async (source, entry) =>
      (await import('../teaching/programs/javascript/instrument')).instrument(source, entry),
    python: () =>
      (files ??= readFile(pythonFile, 'utf8').then(
        (script) => runInNewContext(script, { self: {} }),
        () =>
          Promise.reject(
            new InputError('Python needs the file python.js, which should stand beside this command.'),
          ),
      )),
    after(milliseconds, act) {
      const timer = setTimeout(act, milliseconds);
      return () => clearTimeout(timer);
    },
  };
}
