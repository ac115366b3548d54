import { runnerImport, type Plugin } from 'vite';

const NAME = 'virtual:lesson-previews';
const SOURCE = './src/teaching/lessons/built-in-previews.ts';

/** Parses the built-in lessons and finds their covers, so that the page can list them without doing either. */
export function lessonPreviews(): Plugin {
  return {
    name: 'mazewalk:lesson-previews',
    resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
    async load(id) {
      if (id !== `\0${NAME}`) return;
      const { module, dependencies } = await runnerImport<{ PREVIEWS: unknown }>(SOURCE);
      for (const file of dependencies) this.addWatchFile(file.split('?')[0]);
      return `export default ${JSON.stringify(module.PREVIEWS)};`;
    },
  };
}
