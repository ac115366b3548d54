import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { toPixel } from '../../src/drawing/pens/palette';
import { finish } from '../../src/graph/job';
import { Gif } from '../../src/ui/parts/files/gif';

test('another decoder gets flat colours back exactly, and the rest nearly', () => {
  const size = { width: 64, height: 64 };
  const white = Int32Array.from({ length: 64 * 64 }, () => toPixel('white'));
  const shaded = white.map((_, at) => toPixel(`rgb(${255 - (at % 64)}, ${255 - (at >> 6)}, 254)`));
  const half = shaded.map((_, at) => (at % 2 ? toPixel('white') : shaded[at - 64] || -1));
  const frames = [white, shaded, half, half, white];
  const gif = new Gif();
  for (const pixels of frames) finish(gif.add({ ...size, pixels }, 250));

  const reader = new GifReader(gif.finish());
  const shown = new Uint8Array(4 * white.length);
  expect([reader.numFrames(), reader.loopCount(), reader.frameInfo(1).delay]).toEqual([5, 0, 25]);
  frames.forEach((pixels, index) => {
    reader.decodeAndBlitFrameRGBA(index, shown);
    const errors = new Uint8Array(pixels.buffer).map((byte, at) => Math.abs(byte - shown[at]));
    expect(Math.max(...errors.filter((_, at) => pixels[at >> 2] === toPixel('white')), 0)).toBe(0);
    expect(Math.max(...errors)).toBeLessThan(16);
  });
});
