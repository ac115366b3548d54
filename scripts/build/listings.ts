import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

const QUERY = /\?listing$/;

/** The functions at the top of an algorithm's file: what lies between its imports and its explanation. */
function codeIn(source: string): string {
  return source
    .replace(/^import[^;]*;/gm, '')
    .split(/^(?:\/\*\*.*\s+)?export const /m)[0]
    .trim();
}

/** `FILE?listing` imports, as text, only the part of a file that the code panel shows. */
export function listings(): Plugin {
  return {
    name: 'mazewalk:listings',
    enforce: 'pre',
    load: {
      filter: { id: QUERY },
      async handler(id) {
        const file = id.replace(QUERY, '');
        this.addWatchFile(file);
        return `export default ${JSON.stringify(codeIn(await readFile(file, 'utf8')))};`;
      },
    },
  };
}
