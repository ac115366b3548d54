import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { classicScript } from './scripts.ts';

const FILE = 'python.js';
const read = (name: string): Buffer => readFileSync(`node_modules/pyodide/${name}`);
const PYODIDE_VERSION: string = JSON.parse(String(read('package.json'))).version;

/** Its package has no licence file. */
export const PYTHON_NOTICE = `${FILE} holds Pyodide ${PYODIDE_VERSION}, unchanged but for being bundled, under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide. It contains CPython and its standard
library, copyright the Python Software Foundation, under the PSF License (https://docs.python.org/3/license.html).`;

/** The interpreter and its library, as one script that sets `mazewalkPython`, and a hash of them. */
async function buildPython(): Promise<{ source: string; hash: string }> {
  const lock = JSON.stringify({ info: JSON.parse(String(read('pyodide-lock.json'))).info, packages: {} });
  const define = { PYODIDE_LOCK: JSON.stringify(lock), 'import.meta.url': '"https://python.invalid/"' };
  const script = await classicScript('src/teaching/programs/python/interpreter.ts', { define }, [
    /^node:/,
    'ws',
  ]);
  const [wasm, library] = ['pyodide.asm.wasm', 'python_stdlib.zip'].map((name) =>
    gzipSync(read(name)).toString('base64'),
  );
  const files = { notice: PYTHON_NOTICE, script, wasm, library };
  const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 16);
  // The service worker looks for the hash at the very beginning.
  return { source: `self.mazewalkPython = ${JSON.stringify({ hash, ...files })};\n`, hash };
}

export const pythonScript = async (): Promise<string> => (await buildPython()).source;

/** Writes python.js. Goes after the plugin that inlines, which would take it for a part of the page. */
export function python(): Plugin {
  let built = { source: '', hash: 'unbuilt' };
  return {
    name: 'mazewalk:python',
    enforce: 'post',
    async config(_, { command }) {
      if (command === 'build') built = await buildPython();
      return { define: { 'import.meta.env.PYTHON_HASH': JSON.stringify(built.hash) } };
    },
    configureServer(server) {
      server.middlewares.use(
        `/${FILE}`,
        async (_, response) =>
          void response.setHeader('Content-Type', 'text/javascript').end(await pythonScript()),
      );
    },
    generateBundle: {
      order: 'post',
      handler() {
        this.emitFile({ type: 'asset', fileName: FILE, source: built.source });
      },
    },
  };
}
