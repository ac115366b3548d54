import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { classicScript } from './scripts.ts';

const FILE = 'python.js';
const read = (name: string): Buffer => readFileSync(`node_modules/pyodide/${name}`);
export const PYODIDE_VERSION: string = JSON.parse(String(read('package.json'))).version;

/** Its package has no licence file. */
export const PYTHON_NOTICE = `${FILE} holds Pyodide ${PYODIDE_VERSION}, unchanged but for being bundled, under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide. It contains CPython and its standard
library, copyright the Python Software Foundation, under the PSF License (https://docs.python.org/3/license.html).`;

/** The interpreter and its library, as one script that sets `mazewalkPython`. */
export async function pythonScript(): Promise<string> {
  const lock = JSON.stringify({ info: JSON.parse(String(read('pyodide-lock.json'))).info, packages: {} });
  const define = { PYODIDE_LOCK: JSON.stringify(lock), 'import.meta.url': '"https://python.invalid/"' };
  const script = await classicScript('src/teaching/programs/python/interpreter.ts', { define }, [
    /^node:/,
    'ws',
  ]);
  const [wasm, library] = ['pyodide.asm.wasm', 'python_stdlib.zip'].map((name) =>
    gzipSync(read(name)).toString('base64'),
  );
  const files = JSON.stringify({ notice: PYTHON_NOTICE, script, wasm, library });
  return `self.mazewalkPython = ${files};\n`;
}

/** Writes python.js. Goes after the plugin that inlines, which would take it for a part of the page. */
export function python(): Plugin {
  return {
    name: 'mazewalk:python',
    enforce: 'post',
    configureServer(server) {
      server.middlewares.use(
        `/${FILE}`,
        async (_, response) =>
          void response.setHeader('Content-Type', 'text/javascript').end(await pythonScript()),
      );
    },
    generateBundle: {
      order: 'post',
      async handler() {
        this.emitFile({ type: 'asset', fileName: FILE, source: await pythonScript() });
      },
    },
  };
}
