import { kindOf } from '../../src/drawing/kinds';
import { paintFrame } from '../../src/drawing/paint';
import { AT_REST } from '../../src/drawing/picture';

const GREY = new Proxy({ theme: 'light' }, { get: (palette, name) => palette[name] ?? '#808080' });

/** The texts that a picture is painted with in a box, which by default has room for them all. */
export function textsOf(picture, box = { width: 2000, height: 2000 }, ratio = 1) {
  const texts = [];
  const pen = { tile() {}, shape() {}, bitmap() {}, text: (text) => texts.push(text) };
  const layout = kindOf(picture.frame.timeline.plan.grid).layOut({ ...box, ratio });
  paintFrame({ pen, picture, layout, palette: GREY, motion: AT_REST });
  return texts;
}

/** The numbers, and a graph's names, that the picture has where there is room, and that `texts` lacks. */
export function missingFrom(texts, picture) {
  const { names = [] } = picture.frame.board.maze;
  const left = [...texts];
  return textsOf(picture)
    .filter((text) => /^[\d∞]/.test(text) || names.includes(text))
    .filter((text) => !left.includes(text) || !left.splice(left.indexOf(text), 1));
}
