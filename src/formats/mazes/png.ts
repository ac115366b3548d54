import { convertIndexedToRgb, decode, hasPngSignature, type DecodedPng } from 'fast-png';
import { InputError } from '../input-error';
import { decodeText } from '../text/decode';
import { essentialPng } from './png-chunks';

/** A picture as it would look on white paper. */
export interface Pixels {
  width: number;
  height: number;
  /** Row by row, each as 0xRRGGBB. */
  colours: Int32Array;
}

const WHITE = 0xffffff;

/** The decoder leaves pixels of less than a byte packed, and unpacks them only by a palette. */
function unpacked(png: DecodedPng): ArrayLike<number> {
  if (png.palette && png.channels === 1) return convertIndexedToRgb(png);
  if (png.depth === 16) return png.data.map((value) => value >> 8);
  if (png.depth === 8) return png.data;
  const palette = Array.from({ length: 2 ** png.depth }, (_, level) => [
    (255 * level) / (2 ** png.depth - 1),
  ]);
  return convertIndexedToRgb({ ...png, palette });
}

/** Throws an InputError for a damaged or oversized file. */
export function readPng(bytes: Uint8Array): Pixels {
  try {
    const png = decode(essentialPng(bytes));
    const values = unpacked(png);
    const colours = new Int32Array(png.width * png.height);
    const channels = values.length / colours.length;
    for (let pixel = 0, at = 0; pixel < colours.length; pixel++, at += channels) {
      const isClear = channels % 2 === 0 && values[at + channels - 1] < 128;
      const colour =
        channels < 3 ? 0x010101 * values[at] : (values[at] << 16) | (values[at + 1] << 8) | values[at + 2];
      colours[pixel] = isClear ? WHITE : colour;
    }
    return { width: png.width, height: png.height, colours };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('This PNG is damaged or cut short.');
  }
}

/** From 0 for black to 1 for white. */
export function lightnessOf(colour: number): number {
  return (0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff)) / 255;
}

/** For the readers that take a text or a PNG. Throws an InputError for anything else. */
export function textOrPng(bytes: Uint8Array, isPartial = false): string | Uint8Array {
  if (hasPngSignature(bytes)) return bytes;
  return decodeText(bytes, { isPartial, hint: 'If it is a picture, save it as a PNG.' });
}
