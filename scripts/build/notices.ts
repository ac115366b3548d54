import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { PYTHON_NOTICE } from './python.ts';
import { licencesInScripts, sectionsOf } from './scripts.ts';
import { withoutNul } from './seal-page.ts';

export const NOTICES = 'NOTICES.md';
const FONT_LICENCE = 'node_modules/@fontsource-variable/inter/LICENSE';

/**
 * Vite lists the licences of the bundled libraries. This adds the rest, and puts them all in the page as well,
 * since the page is often handed on by itself.
 */
export function notices(): Plugin {
  return {
    name: 'mazewalk:notices',
    apply: 'build',
    writeBundle({ dir = '' }) {
      const [list, page] = [NOTICES, 'index.html'].map((name) => join(dir, name));
      const libraries = new Set([...sectionsOf(readFileSync(list, 'utf8')), ...licencesInScripts]);
      const text = [
        '# Licences',
        ...libraries,
        '## Inter',
        readFileSync(FONT_LICENCE, 'utf8'),
        '## Pyodide',
        `${PYTHON_NOTICE}\n`,
      ].join('\n\n');
      const block = `<script data-own type="text/plain" id="notices">\n${text.replaceAll('</', '< /')}</script>`;
      writeFileSync(list, text);
      writeFileSync(
        page,
        readFileSync(page, 'utf8').replace(/<\/body>\s*<\/html>\s*$/, (end) => `${block}\n${end}`),
      );
    },
  };
}

/** Moves the list of licences to the end of a script that is handed on by itself. */
export function noticesInScript(script: string, list: string): Plugin {
  return {
    name: 'mazewalk:notices-in-script',
    writeBundle({ dir = '' }) {
      const text = readFileSync(join(dir, list), 'utf8').replaceAll('*/', '* /').replaceAll('</', '< /');
      const code = withoutNul(readFileSync(join(dir, script), 'utf8'));
      writeFileSync(join(dir, script), `${code}\n/*!\n${text}*/\n`);
      rmSync(join(dir, list));
    },
  };
}
