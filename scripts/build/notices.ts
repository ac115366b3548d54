import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { PYTHON_NOTICE } from './python.ts';

export const NOTICES = 'NOTICES.md';
const FONT_LICENCE = 'node_modules/@fontsource-variable/inter/LICENSE';

/**
 * Vite lists the licences of the bundled libraries. This adds the font's, and puts them all in the page as well,
 * since the page is often handed on by itself.
 */
export function notices(): Plugin {
  return {
    name: 'mazewalk:notices',
    apply: 'build',
    writeBundle({ dir = '' }) {
      const [list, page] = [NOTICES, 'index.html'].map((name) => join(dir, name));
      const text = `${readFileSync(list, 'utf8')}\n## Inter\n\n${readFileSync(FONT_LICENCE, 'utf8')}\n## Pyodide\n\n${PYTHON_NOTICE}\n`;
      const block = `<script data-own type="text/plain" id="notices">\n${text.replaceAll('</', '< /')}</script>`;
      writeFileSync(list, text);
      writeFileSync(
        page,
        readFileSync(page, 'utf8').replace(/<\/body>\s*<\/html>\s*$/, (end) => `${block}\n${end}`),
      );
    },
  };
}
