// The current moment as an image file, by the same painting as on the screen. It is light in either theme.
import { Layout } from '../../../drawing/layout';
import { paint } from '../../../drawing/paint';
import { paletteOf } from '../../../drawing/palette';
import { AT_REST, type Picture } from '../../../drawing/picture';
import { snapshotSize } from '../../../drawing/snapshot-size';
import { SvgPen } from '../../../drawing/svg-pen';
import { narrate } from '../../../run/narration';
import { CanvasPen } from '../picture/canvas-pen';

const LABEL_SIZE = 30;

function layoutFor({ frame, turns }: Picture): {
  layout: Layout;
  width: number;
  height: number;
  turn: DOMMatrix;
} {
  const { grid } = frame.timeline.plan;
  const upright = snapshotSize(grid);
  const { width, height } = turns % 2 ? { width: upright.height, height: upright.width } : upright;
  const turn = new DOMMatrix()
    .translate(width / 2, height / 2)
    .rotate(90 * turns)
    .translate(-upright.width / 2, -upright.height / 2);
  return { layout: new Layout(grid, { width, height }, 1.5, LABEL_SIZE, turns), width, height, turn };
}

export function snapshotSvg(picture: Picture): string {
  const { layout, width, height, turn } = layoutFor(picture);
  const pen = new SvgPen(picture.turns);
  paint(pen, picture, layout, paletteOf('light'), AT_REST);
  return pen.document(narrate(picture.frame), width, height, turn.toString());
}

export function snapshotCanvas(picture: Picture): HTMLCanvasElement {
  const { layout, width, height, turn } = layoutFor(picture);
  const [upright, canvas] = [layout.canvas, { width, height }].map((size) =>
    Object.assign(document.createElement('canvas'), size),
  );
  const [drawing, page] = [upright, canvas].map((each) => each.getContext('2d'));
  if (!drawing || !page) return canvas;
  paint(new CanvasPen(drawing, picture.turns), picture, layout, paletteOf('light'), AT_REST);
  page.fillStyle = '#fff';
  page.fillRect(0, 0, width, height);
  page.setTransform(turn);
  page.drawImage(upright, 0, 0);
  // An iPad also limits the memory of all canvases together, and is slow to collect them.
  upright.width = 0;
  return canvas;
}
