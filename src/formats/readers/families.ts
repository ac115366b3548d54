import { hasStrokes, readBoxDrawing } from './box-drawing';
import type { CleanText } from './clean-up';
import { refuse, type Drawing, type Line } from './drawing';
import { movingAiSize, readMovingAi } from './moving-ai';
import { readNumbers } from './numbers';
import { CS106B, PACMAN, readTiles, TILES } from './tiles';
import { readUnderscore } from './underscore';
import { readWallArt } from './wall-art';

export type Recognised = [family: string, drawing: Drawing];

interface TileFamily {
  name: string;
  /** The characters that are typical of it. */
  sign: RegExp;
  read(lines: readonly Line[]): Drawing;
}

const TILE_FAMILIES: readonly TileFamily[] = [
  { name: 'Tiles', sign: /[#█]/g, read: (lines) => readTiles(lines, TILES) },
  { name: 'Pacman', sign: /%/g, read: (lines) => readTiles(lines, PACMAN) },
  { name: 'CS106B', sign: /[@-]/g, read: (lines) => readTiles(lines, CS106B) },
  { name: 'Numbers', sign: /[01]/g, read: readNumbers },
];
const SAMPLE_LENGTH = 100_000;

/** The commonest sign decides, so that a stray character is refused as such, on its own line. */
function tileFamilyOf(lines: readonly Line[]): TileFamily | undefined {
  const text = lines.map((line) => line.text).join('');
  const sample = text.slice(0, SAMPLE_LENGTH);
  const counts = TILE_FAMILIES.map(({ sign }) => sample.match(sign)?.length ?? 0);
  const most = Math.max(...counts);
  const isAllFloor = /^[ .ABEFGS]*$/.test(sample) && text.includes('.');
  return most > 0 || isAllFloor ? TILE_FAMILIES[counts.indexOf(most)] : undefined;
}

/** Tells the family from the content, and reads it. */
export function readFamily({ above, lines }: CleanText): Recognised {
  const size = movingAiSize(above);
  if (size) return ['MovingAI', readMovingAi(lines, size)];

  const top = lines[0].text.trim();
  if (hasStrokes(lines[0])) return ['Box drawing', readBoxDrawing(lines)];
  if (/^o[- ]{1,3}o/.test(top)) return ['Micromouse', readWallArt(lines)];
  if (/^[+|]/.test(top)) return ['Wall art', readWallArt(lines)];
  if (/^[_ .]+$/.test(top) && top.includes('_')) return ['Underscore', readUnderscore(lines)];

  const family =
    tileFamilyOf(lines) ?? refuse(lines[0], 'This is not a maze in any form that Mazewalk reads.');
  return [family.name, family.read(lines)];
}
