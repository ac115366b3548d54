import { least, pairs, range } from 'd3-array';
import { formatNumber } from '../../../algorithms/words';
import { MAX_DRAWN_SIDE } from '../../../maze/maze';
import { InputError } from '../../input-error';
import { TOO_LARGE } from '../drawing';
import { lightnessOf, readPng } from '../png';
import { greatestCommonDivisor } from '../thin-walls';
import type { TileSheet } from './sheet';

const COLOURS = {
  black: 0x000000,
  white: 0xffffff,
  grey: 0x909090,
  red: 0xe02020,
  green: 0x20b030,
  blue: 0x2040e0,
  yellow: 0xf0e020,
};
/** A picture with more colours is taken to be anti-aliased. */
const MAX_PURE_COLOURS = 8;

const MAX_COLOURS = 200_000;
/** A margin adds a band on each side. */
const MAX_BANDS = MAX_DRAWN_SIDE + 2;

function distinctColours(colours: Int32Array): number[] {
  const distinct = new Set<number>();
  for (const colour of colours)
    if (distinct.add(colour).size > MAX_COLOURS)
      throw new InputError(`A picture of a maze can have at most ${formatNumber(MAX_COLOURS)} colours.`);
  return [...distinct];
}

function nearestName(colour: number): string {
  const gap = (other: number): number =>
    Math.hypot(...[16, 8, 0].map((shift) => ((colour >> shift) & 0xff) - ((other >> shift) & 0xff)));
  return least(Object.entries(COLOURS), ([, other]) => gap(other))?.[0] ?? '';
}

/** A symbol for each colour: its name, or its code where two would share one. */
function symbolsOf(colours: readonly number[]): Map<number, string> {
  const names = colours.map(nearestName);
  if (colours.length > MAX_PURE_COLOURS) {
    const plain = (colour: number): string => (lightnessOf(colour) < 0.5 ? 'black' : 'white');
    return new Map(colours.map((colour, at) => [colour, names[at] === 'grey' ? plain(colour) : names[at]]));
  }
  const code = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return new Map(colours.map((colour, at) => [colour, isShared(names[at]) ? code(colour) : names[at]]));
}

/** Where each run of equal lines of pixels begins, and then where the last ends. */
function bandsOf(count: number, length: number, at: (line: number, along: number) => unknown): number[] {
  const starts = [0];
  for (let line = 1; line < count; line++) {
    let along = 0;
    while (along < length && at(line, along) === at(line - 1, along)) along++;
    if (along < length) starts.push(line);
    if (starts.length > MAX_BANDS) throw new InputError(TOO_LARGE);
  }
  return [...starts, count];
}

const widthsOf = (bands: readonly number[]): number[] => pairs(bands, (from, to) => to - from);

/** Where the tiles begin if thin walls stand between wide cells, as most programs draw them. */
function thinWallTiles(axes: readonly number[][]): number[][] | undefined {
  const thin = Math.min(...axes.flatMap(widthsOf));
  const fits = (pitch: number): boolean =>
    axes.every((bands) => {
      const length = bands[bands.length - 1] - bands[0];
      const isOnRules = bands.every((at) => [0, thin].includes((at - bands[0]) % pitch));
      return isOnRules && length % pitch === thin && length > 2 * pitch && bands.length > length / pitch + 2;
    });
  const pitch = range(2 * thin + 1, 20 * thin + 40).find(fits);
  if (!pitch) return undefined;
  return axes.map((bands) =>
    range(bands[0], bands[bands.length - 1], pitch)
      .flatMap((at) => [at, at + thin])
      .slice(0, -1),
  );
}

export function splitPng(bytes: Uint8Array): TileSheet {
  const { width, height, colours } = readPng(bytes);
  const symbols = symbolsOf(distinctColours(colours));
  const at = (y: number, x: number): string => symbols.get(colours[y * width + x]) ?? '';
  let axes = [bandsOf(height, width, at), bandsOf(width, height, (x, y) => at(y, x))];
  const warnings: string[] = [];

  // A blank margin would be a route round the outside, from the entrance to the exit.
  const [[, top], [, left]] = axes;
  const isPaper = (y: number, x: number): boolean => lightnessOf(colours[y * width + x]) > 0.8;
  const hasMargin =
    axes.every((bands) => bands.length > 6) &&
    !isPaper(top, left) &&
    axes[0].slice(0, -1).every((y) => isPaper(y, 0) && isPaper(y, width - 1)) &&
    axes[1].slice(0, -1).every((x) => isPaper(0, x) && isPaper(height - 1, x));
  if (hasMargin) {
    axes = axes.map((bands) => bands.slice(1, -1));
    warnings.push('The blank margin round the picture was left out.');
  }

  const widths = axes.flatMap(widthsOf);
  const pitch = widths.reduce(greatestCommonDivisor);
  const rules = thinWallTiles(axes);
  if (!rules && (Math.min(...widths) > pitch || symbols.size > MAX_PURE_COLOURS))
    warnings.push(
      `The tiles of this picture are not all of one size, so each ${pitch > 1 ? `square of ${pitch} pixels` : 'pixel'} was taken as a tile.`,
    );
  const [ys, xs] = rules ?? axes.map((bands) => range(bands[0], bands[bands.length - 1], pitch));
  if (Math.max(ys.length, xs.length) > MAX_DRAWN_SIDE)
    throw new InputError(`${TOO_LARGE} This one is ${ys.length} by ${xs.length}.`);
  return {
    rows: ys.map((y, row) => ({ tiles: xs.map((x) => at(y, x)), number: row + 1 })),
    cut: 'pixels',
    warnings,
  };
}
