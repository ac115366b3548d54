import { hasPngSignature } from 'fast-png';
import { asRefusal } from '../formats/input-error';
import { plainSpaces } from '../formats/mazes/clean-up';
import { numbered, refuse } from '../formats/mazes/drawing';
import type { ReadMaze } from '../formats/mazes/read-maze';
import type { Meaning, TileLegend } from '../formats/mazes/tiles/legend';
import { BLANK, symbolName } from '../formats/mazes/tiles/sheet';
import { readMazeOrGraph, type Told } from '../formats/read-any';
import { decodeText } from '../formats/text/decode';
import { Options } from './options';
import { UsageError } from './terminal';

export const LEGEND_OPTIONS = { wall: 'wall', 'start-mark': 'start', 'goal-mark': 'goal' } as const;

export function legendTold(options: Options): TileLegend {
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

const TWO_JSON_LINES = /^\s*\{.*"version".*[\r\n]\s*\{.*"version"/;

/** One maze, or one for each line of the JSON that `generate --count` writes. */
export function* mazesIn(bytes: Uint8Array, told: Told): Generator<ReadMaze> {
  const text = hasPngSignature(bytes) ? undefined : decodeText(bytes);
  if (text === undefined || !TWO_JSON_LINES.test(text)) return yield readMazeOrGraph(text ?? bytes, told);
  for (const line of numbered(text.split('\n')).filter((line) => line.text.trim() !== '')) {
    try {
      yield readMazeOrGraph(line.text, told);
    } catch (error) {
      refuse(line, asRefusal(error).reason);
    }
  }
}
