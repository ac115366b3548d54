import { InputError } from '../input-error';
import { hasStrokes, readBoxDrawing } from './box-drawing';
import { CELL_LISTS } from './cell-lists';
import type { CleanText } from './clean-up';
import type { Drawing, Recognised } from './drawing';
import { movingAiSize, readMovingAi } from './moving-ai';
import { KNOWN_LEGENDS, symbolsMeaning, type TileLegend } from './tiles/legend';
import { readTiles } from './tiles/read-tiles';
import { readUnderscore } from './underscore';
import { readWallArt } from './wall-art';

/** Those that are not read as tiles by a legend that can be changed. */
const DRAWINGS = {
  'wall-art': ['Wall art', ({ lines }) => readWallArt(lines)],
  micromouse: ['Micromouse', ({ lines }) => readWallArt(lines)],
  'box-drawing': ['Box drawing', ({ lines }) => readBoxDrawing(lines)],
  underscore: ['Underscore', ({ lines }) => readUnderscore(lines)],
} satisfies Record<string, [name: string, read: (text: CleanText) => Drawing]>;

/** `symbols` is tiles with a legend that is worked out, whatever family they resemble. */
export type FamilyId =
  | keyof typeof DRAWINGS
  | keyof typeof KNOWN_LEGENDS
  | keyof typeof CELL_LISTS
  | 'movingai'
  | 'symbols'
  | 'json';

export const FAMILY_IDS = [
  ...Object.keys({ ...DRAWINGS, ...KNOWN_LEGENDS, ...CELL_LISTS }),
  'movingai',
  'symbols',
  'json',
] as FamilyId[];

function familyOf({ above, lines }: CleanText): FamilyId | undefined {
  const top = lines[0].text.trim();
  const hasBars = lines.some(({ text }) => text.includes('|'));
  if (movingAiSize(above)) return 'movingai';
  if (hasStrokes(lines[0])) return 'box-drawing';
  if (/^o[- ]{1,3}o/.test(top) && (hasBars || top.includes('--'))) return 'micromouse';
  if (/^[+|]/.test(top) && (hasBars || (top.includes('-') && !top.includes('++')))) return 'wall-art';
  if (/^[_ .]+$/.test(top) && top.includes('_') && hasBars) return 'underscore';
  return undefined;
}

/** Unless it is given, the family is told from the content. Where walls are named, it is tiles. */
export function readFamily(text: CleanText, given: TileLegend, as?: FamilyId): Recognised {
  const family = as ?? familyOf(text);
  if (family === 'movingai') return readMovingAi(text, given);
  const drawing = Object.entries(DRAWINGS).find(([id]) => id === family)?.[1];
  if (drawing && symbolsMeaning(given, 'wall').length === 0) {
    if (given.size > 0)
      throw new InputError(`${drawing[0]} has the marks S and G. Other marks are for tiles, with --wall.`);
    return [drawing[0], drawing[1](text)];
  }
  return readTiles(
    text.lines,
    given,
    as === 'symbols' ? null : Object.entries(KNOWN_LEGENDS).find(([id]) => id === as)?.[1],
  );
}
