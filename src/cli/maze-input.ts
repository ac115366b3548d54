import { asInputError } from '../formats/input-error';
import { textOrPng } from '../formats/mazes/png';
import type { ReadOptions } from '../formats/read-options';
import type { ReadMaze } from '../formats/reading';
import { numbered, refuse } from '../formats/text/lines';
import { readFile } from '../links/read-file';

const TWO_JSON_LINES = /^\s*\{.*"version".*[\r\n]\s*\{.*"version"/;

/** One maze, or one for each line of the JSON that `generate --count` writes. */
export function* readMazes(bytes: Uint8Array, options: ReadOptions): Generator<ReadMaze> {
  const source = textOrPng(bytes);
  if (typeof source !== 'string' || !TWO_JSON_LINES.test(source)) return yield readFile(source, options);
  for (const line of numbered(source.split('\n')).filter((line) => line.text.trim() !== '')) {
    try {
      yield readFile(line.text, options);
    } catch (error) {
      refuse(line, asInputError(error).reason);
    }
  }
}
