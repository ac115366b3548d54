import { sum } from 'd3-array';
import { geometryOf } from '../../../drawing/geometry/tilings';
import { FONT_FAMILY, HALF_CAP_HEIGHT } from '../../../drawing/pens/font';
import type { Shape } from '../../../maze/grid';
import { maskWhere, type Mask } from '../../../maze/mask';
import { gridOn } from '../../../maze/shapes';

/** The height of a capital letter in cells, and the pixels per cell of the word's image. */
const LETTER_HEIGHT = 12;
const SCALE = 8;
const MARGIN = 2;

/** The cells inside a word's letters. A bar under them joins them, since a maze is in one piece. */
export function wordMask(word: string, shape: Shape, isCutOut: boolean): Mask {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const pitch = geometryOf(gridOn({ shape, rows: 2, cols: 2 })).lattice?.pitch;
  if (!context || !pitch) throw new Error('This word cannot be drawn.');
  // Triangles touch on fewer sides, so a stroke needs more of them.
  const height = LETTER_HEIGHT * pitch.y;
  const font = `800 ${(SCALE * height) / (2 * HALF_CAP_HEIGHT)}px ${FONT_FAMILY}`;
  const letters = [...word.toUpperCase().normalize()];
  context.font = font;
  const gap = 1.2 * pitch.y;
  const widths = letters.map((letter) => context.measureText(letter).width / SCALE + gap);
  const above = context.measureText(letters.join('')).actualBoundingBoxAscent / SCALE / pitch.y;
  const baseRow = Math.round(above) + (isCutOut ? MARGIN : 0);
  const gridSpec = {
    shape,
    rows: baseRow + MARGIN + Number(isCutOut),
    cols: Math.ceil(sum(widths) / pitch.x) + 2 * MARGIN,
  };
  const geometry = geometryOf(gridOn(gridSpec));
  Object.assign(canvas, { width: SCALE * geometry.width, height: SCALE * geometry.height });
  context.font = font;
  let x = MARGIN * pitch.x + gap / 2;
  letters.forEach((letter, index) => {
    context.fillText(letter, SCALE * x, SCALE * (baseRow + 0.2) * pitch.y);
    x += widths[index];
  });
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return maskWhere(gridSpec, (cell) => {
    const centre = geometry.centre(cell);
    const isInk =
      data[4 * (Math.floor(SCALE * centre.y) * canvas.width + Math.floor(SCALE * centre.x)) + 3] > 127;
    return isCutOut ? isInk : !isInk && cell < baseRow * gridSpec.cols;
  });
}
