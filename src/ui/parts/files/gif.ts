import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Bitmap } from '../../../drawing/pens/pen';
import type { Job } from '../../../graph/job';

/** One of a GIF's 256 colours is kept for the pixels that stay as they were. */
const MAX_COLOURS = 255;
const KEEP_LAST_FRAME = 1;

/** An animation that loops. A step changes little, so each frame stores only the pixels that changed. */
export class Gif {
  private readonly encoder = GIFEncoder();
  private last?: Int32Array;

  *add({ pixels, width, height }: Bitmap, milliseconds: number): Job {
    const { last } = this;
    const changed: number[] = [];
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== last?.[at]) changed.push(at);
    yield;
    const colours = new Uint8Array(Int32Array.from(changed, (at) => pixels[at]).buffer);
    const palette = quantize(colours, MAX_COLOURS);
    yield;
    const indices = new Uint8Array(pixels.length).fill(palette.length);
    applyPalette(colours, palette).forEach((index, place) => (indices[changed[place]] = index));
    yield;
    this.encoder.writeFrame(indices, width, height, {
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
