import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { programInput } from '../../../../src/teaching/programs/own/input';

const AIMS = { dfs: 'route', bfs: 'moves', dijkstra: 'cost' };

/** A file named TASK.VERDICT.STYLE.py.txt or .js.txt, with the input that stands beside it. */
export function sampleAt(path) {
  const url = new URL(path, import.meta.url);
  const inputUrl = new URL(path.replace(/\w+\.txt$/, 'input.txt'), import.meta.url);
  const name = path.split('/').at(-1);
  const [task, verdict] = name.split('.');
  return {
    name,
    verdict,
    aim: AIMS[task],
    script: {
      language: name.endsWith('.py.txt') ? 'python' : 'javascript',
      source: readFileSync(url, 'utf8'),
    },
    input: programInput(existsSync(inputUrl) ? readFileSync(inputUrl, 'utf8') : ''),
  };
}

export const samplesIn = (folder) =>
  readdirSync(new URL(folder, import.meta.url))
    .filter((name) => /\.(py|js)\.txt$/.test(name))
    .map((name) => sampleAt(`${folder}/${name}`));
