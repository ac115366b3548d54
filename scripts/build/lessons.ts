import { runnerImport, type Plugin } from 'vite';

const NAME = 'virtual:lessons';
const SOURCE = './src/teaching/lessons/prebuild.ts';

/** Parses the built-in lessons and finds their covers, so that the page need do neither. */
export function lessons(): Plugin {
  return {
    name: 'mazewalk:lessons',
    resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
    async load(id) {
      if (id !== `\0${NAME}`) return;
      const { module, dependencies } = await runnerImport<{ PREBUILT: unknown }>(SOURCE);
      for (const file of dependencies) this.addWatchFile(file.split('?')[0]);
      return `export default ${JSON.stringify(module.PREBUILT)};`;
    },
  };
}
