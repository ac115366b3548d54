// Pyodide, as one classic script that fetches nothing. The build puts it in python.js.
import { gunzipSync, strToU8 } from 'fflate';
import { loadPyodide, type PyodideInterface } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import type { PythonFiles } from '../protocol';

/** Pyodide wants an address, though it is never asked for anything. */
const NOWHERE = 'https://python.invalid/';

export type StartPython = (files: Omit<PythonFiles, 'script'>) => Promise<PyodideInterface>;

const startPython: StartPython = ({ wasm, library }) => {
  self.fetch = async (address) => {
    const bytes = gunzipSync(strToU8(atob(String(address).endsWith('.wasm') ? wasm : library), true));
    return new Response(bytes as Uint8Array<ArrayBuffer>, {
      headers: { 'content-type': 'application/wasm' },
    });
  };
  return loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    createPyodideModule,
    lockFileContents: PYODIDE_LOCK,
    jsglobals: {},
    env: { PYTHONHASHSEED: '0' },
    stdout() {},
    stderr() {},
  });
};

Object.assign(self, { startPython });
