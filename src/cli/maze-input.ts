import { asInputError } from '../formats/input-error';
import { textOrPng } from '../formats/mazes/png';
import type { ReadMaze } from '../formats/mazes/read-maze';
import type { Meaning, TileLegend } from '../formats/mazes/tiles/legend';
import { BLANK, symbolName } from '../formats/mazes/tiles/sheet';
import { readMazeOrGraph } from '../formats/read-any';
import { readAnswer } from '../formats/read-flags';
import type { ReadOptions } from '../formats/read-options';
import { numbered, plainSpaces, refuse } from '../formats/text/lines';
import type { Options } from './options';
import { UsageError } from './terminal';

export const LEGEND_OPTIONS = { wall: 'wall', 'start-mark': 'start', 'goal-mark': 'goal' } as const;

function readLegend(options: Options): TileLegend {
  const legend = new Map<string, Meaning>();
  for (const [name, meaning] of Object.entries(LEGEND_OPTIONS)) {
    for (const symbol of options.all(name).map((typed) => plainSpaces(typed).trim() || BLANK)) {
      if ((legend.get(symbol) ?? meaning) !== meaning)
        throw new UsageError(`${symbolName(symbol)} is given two meanings.`);
      legend.set(symbol, meaning);
    }
  }
  return legend;
}

export function readOptionsOf(options: Options): ReadOptions {
  try {
    return { ...readAnswer(options), legend: readLegend(options) };
  } catch (error) {
    throw new UsageError(asInputError(error).message);
  }
}

const TWO_JSON_LINES = /^\s*\{.*"version".*[\r\n]\s*\{.*"version"/;

/** One maze, or one for each line of the JSON that `generate --count` writes. */
export function* readMazes(bytes: Uint8Array, options: ReadOptions): Generator<ReadMaze> {
  const source = textOrPng(bytes);
  if (typeof source !== 'string' || !TWO_JSON_LINES.test(source))
    return yield readMazeOrGraph(source, options);
  for (const line of numbered(source.split('\n')).filter((line) => line.text.trim() !== '')) {
    try {
      yield readMazeOrGraph(line.text, options);
    } catch (error) {
      refuse(line, asInputError(error).reason);
    }
  }
}
