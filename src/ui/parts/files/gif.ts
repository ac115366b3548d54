import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Bitmap } from '../../../drawing/pens/pen';
import type { Job } from '../../../graph/job';

/** Of a frame's 256 colours, one is for the pixels that stay as they were. */
const EXACT_COLOURS = 127;
const NEAR_COLOURS = 128;
const KEEP_LAST_FRAME = 1;

const bytesOf = (pixels: readonly number[]): Uint8Array => new Uint8Array(Int32Array.from(pixels).buffer);

/** The commonest colours stay exact. Otherwise what was rubbed out would show as a ghost, in nearly the same colour. */
function reduceColours(pixels: readonly number[]): { palette: number[][]; indices: number[] } {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const byCount = [...counts].sort(([, one], [, other]) => other - one).map(([pixel]) => pixel);
  const exact = byCount.slice(0, EXACT_COLOURS).map((pixel) => [...bytesOf([pixel]).subarray(0, 3)]);
  const rest = bytesOf(byCount.slice(EXACT_COLOURS));
  const near = rest.length > 0 ? quantize(rest, NEAR_COLOURS) : [];
  const nearest = applyPalette(rest, near);
  const indexOf = new Map(
    byCount.map((pixel, rank) => [
      pixel,
      rank < exact.length ? rank : exact.length + nearest[rank - exact.length],
    ]),
  );
  return { palette: [...exact, ...near], indices: pixels.map((pixel) => indexOf.get(pixel) ?? 0) };
}

/** An animation that loops. A step changes little, so each frame stores only the pixels that changed. */
export class Gif {
  private readonly encoder = GIFEncoder();
  private last?: Int32Array;

  *add({ pixels, width, height }: Bitmap, milliseconds: number): Job {
    const { last } = this;
    const changed: number[] = [];
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== last?.[at]) changed.push(at);
    yield;
    const { palette, indices } = reduceColours(changed.map((at) => pixels[at]));
    yield;
    const frame = new Uint8Array(pixels.length).fill(palette.length);
    changed.forEach((at, place) => (frame[at] = indices[place]));
    this.encoder.writeFrame(frame, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay: milliseconds,
      transparent: last !== undefined,
      transparentIndex: palette.length,
      dispose: KEEP_LAST_FRAME,
    });
    this.last = pixels;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
