// Pyodide, as one classic script that fetches nothing. The build puts it in python.js.
import { gunzipSync, strToU8 } from 'fflate';
import { loadPyodide, type PyodideInterface } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import type { PythonFiles } from '../protocol';

/** Pyodide needs a URL, though no request is ever made to it. */
const DUMMY_URL = 'https://python.invalid/';

export type StartPython = (files: Omit<PythonFiles, 'script'>) => Promise<PyodideInterface>;

const startPython: StartPython = ({ wasm, library }) => {
  self.fetch = async (address) => {
    const bytes = gunzipSync(strToU8(atob(String(address).endsWith('.wasm') ? wasm : library), true));
    return new Response(bytes as Uint8Array<ArrayBuffer>, {
      headers: { 'content-type': 'application/wasm' },
    });
  };
  return loadPyodide({
    indexURL: DUMMY_URL,
    packageBaseUrl: DUMMY_URL,
    createPyodideModule,
    lockFileContents: PYODIDE_LOCK,
    jsglobals: {},
    env: { PYTHONHASHSEED: '0' },
    stdout() {},
    stderr() {},
  });
};

Object.assign(self, { startPython });
