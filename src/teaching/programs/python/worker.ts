// The worker's script. The interpreter's script is put before it.
import { failedRun, type Call, type WorkerMessage, type PythonFiles } from '../protocol';
import type { StartPython } from './interpreter';

const MODULES = import.meta.glob<string>('./*.py', { query: '?raw', import: 'default', eager: true });
const FOLDER = '/lib/mazewalk';

const postToHost = postMessage;
const post = (json: string): void => postToHost(json);
const send = (message: WorkerMessage): void => post(JSON.stringify(message));

async function start(files: PythonFiles): Promise<void> {
  const python = await (self as unknown as { startPython: StartPython }).startPython(files);
  python.FS.mkdirTree(FOLDER);
  for (const [path, text] of Object.entries(MODULES)) python.FS.writeFile(`${FOLDER}/${path}`, text);
  python.runPython(`import sys; sys.path.append('${FOLDER}'); import mw_refusals`);
  const runTask = python.runPython('from mw_run import run; run');
  const runScript = python.runPython('from mw_script import run; run');

  self.onmessage = ({ data }: MessageEvent<Call>) => {
    try {
      ('input' in data ? runScript : runTask)(JSON.stringify(data), post);
    } catch (error) {
      // Python catches the program's own errors, so the interpreter itself has crashed.
      const isTooDeep = /stack|recursion/i.test(String(error));
      send({ result: failedRun({ kind: 'crash', message: isTooDeep ? 'stack' : undefined, line: null }) });
    }
  };
  send({ isReady: true });
}

self.onmessage = ({ data }: MessageEvent<PythonFiles>) =>
  void start(data).catch((error) => send({ startError: String(error) }));
