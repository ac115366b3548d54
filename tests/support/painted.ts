import { kindOf } from '../../src/drawing/kinds';
import { paintPicture } from '../../src/drawing/paint';
import { PALETTES } from '../../src/drawing/pens/palette';
import { finish } from '../../src/graph/job';

export const PALETTE = PALETTES.light;

/** All that a picture is painted with. */
export function painted(picture, viewport) {
  const layout = kindOf(picture.frame.timeline.plan.grid).layOut(viewport);
  const texts = [];
  const shapes = [];
  const pixels = new Set();
  const pen = {
    tile() {},
    bitmap: (image) => image.pixels.forEach((pixel) => pixels.add(pixel)),
    shape: (outline, style) => outline && shapes.push({ outline, ...style }),
    text: (text, { x, y }, style) => texts.push({ text, x, y, ...style }),
  };
  finish(paintPicture(pen, picture, layout, PALETTE));
  return { layout, texts, shapes, pixels };
}

/** The separate strokes of some path data that has only M, L and Q, each as its points. */
export function strokesOf(outline) {
  return outline
    .split('M')
    .slice(1)
    .map((stroke) => [...stroke.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({ x: +x, y: +y })));
}

/** Points about a pixel apart along a straight stroke, or a curved one with a control point. */
export function pointsAlong(stroke) {
  const [from, to] = [stroke[0], stroke.at(-1)];
  const control = stroke.length === 3 ? stroke[1] : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const count = 1 + Math.ceil(Math.hypot(to.x - from.x, to.y - from.y));
  return Array.from({ length: count + 1 }, (_, index) => {
    const t = index / count;
    const along = (axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis];
    return { x: along('x'), y: along('y') };
  });
}
