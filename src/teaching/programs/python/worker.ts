// The worker's own script. The interpreter stands before it.
import { brokenBy, type Call, type News, type PythonFiles } from '../protocol';
import type { StartPython } from './interpreter';

const MODULES = import.meta.glob<string>('./*.py', { query: '?raw', import: 'default', eager: true });
const FOLDER = '/lib/mazewalk';

const send = postMessage;
const post = (news: string): void => send(news);
const tell = (news: News): void => post(JSON.stringify(news));

async function start(files: PythonFiles): Promise<void> {
  const python = await (self as unknown as { startPython: StartPython }).startPython(files);
  python.FS.mkdirTree(FOLDER);
  for (const [path, text] of Object.entries(MODULES)) python.FS.writeFile(`${FOLDER}/${path}`, text);
  const run = python.runPython(
    `import sys; sys.path.append('${FOLDER}'); import mw_refusals; from mw_run import run; run`,
  );

  self.onmessage = ({ data }: MessageEvent<Call>) => {
    try {
      run(JSON.stringify(data), post);
    } catch (error) {
      // Python catches the program's own errors, so this is the end of the interpreter.
      const isTooDeep = /stack|recursion/i.test(String(error));
      tell({ result: brokenBy({ kind: 'crash', message: isTooDeep ? 'stack' : undefined, line: null }) });
    }
  };
  tell({ isReady: true });
}

self.onmessage = ({ data }: MessageEvent<PythonFiles>) =>
  void start(data).catch((error) => tell({ failure: String(error) }));
