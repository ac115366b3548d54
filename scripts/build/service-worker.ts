import { readFile } from 'node:fs/promises';
import { transformWithOxc, type Plugin } from 'vite';
import { TARGET } from './browsers.ts';

const SOURCE = 'src/ui/platform/service-worker/main.ts';

/** Writes sw.js. Goes after the plugin that inlines, which would take it for a part of the page. */
export function serviceWorker(): Plugin {
  return {
    name: 'mazewalk:service-worker',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      async handler() {
        const { code } = await transformWithOxc(await readFile(SOURCE, 'utf8'), SOURCE, { target: TARGET });
        this.emitFile({ type: 'asset', fileName: 'sw.js', source: code });
      },
    },
  };
}
