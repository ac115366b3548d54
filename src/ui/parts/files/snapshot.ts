// The current moment as an image file, by the same painting as on the screen. It is light in either theme.
import type { Size } from '../../../drawing/geometry';
import { Layout } from '../../../drawing/layout';
import { painting } from '../../../drawing/paint';
import type { Bitmap } from '../../../drawing/pen';
import type { Picture } from '../../../drawing/picture';
import { snapshotSize } from '../../../drawing/snapshot-size';
import { SvgPen } from '../../../drawing/svg-pen';
import type { Writing } from '../../../formats/writing';
import { inPieces, waitFor, type Job } from '../../../maze/job';
import { narrate } from '../../../run/narration';
import { paletteOf } from '../../platform/palette';
import { CanvasPen, imageDataOf } from '../picture/canvas-pen';

const LABEL_SIZE = 30;
const ROWS_A_PIECE = 500;
const NO_ROOM = 'This browser has no room for a picture of that size.';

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

function canvasOf(size: Size): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d');
  if (!context) throw new Error(NO_ROOM);
  return context;
}

function toDataUrl(image: Bitmap): string {
  const context = canvasOf({ width: image.width, height: image.height });
  context.putImageData(imageDataOf(image), 0, 0);
  return context.canvas.toDataURL();
}

export function svgWriting(picture: Picture): Writing {
  return function* (write) {
    const { layout, width, height, turn } = layoutFor(picture);
    const pen = new SvgPen(picture.turns, toDataUrl);
    yield* painting(pen, picture, layout, paletteOf('light'));
    write(pen.document(narrate(picture.frame), width, height, turn.toString()));
  };
}

export interface Png {
  blob: Blob;
  dataUrl: string;
}

function encode(canvas: HTMLCanvasElement): Promise<Png> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => {
      // An iPad limits the memory of all canvases together, and is slow to collect them.
      canvas.width = 0;
      if (!blob) return reject(new Error(NO_ROOM));
      const reader = new FileReader();
      reader.onload = () => resolve({ blob, dataUrl: String(reader.result) });
      reader.readAsDataURL(blob);
    }),
  );
}

export function* makingPng(picture: Picture): Job<Png> {
  const { layout, width, height, turn } = layoutFor(picture);
  let page = canvasOf(layout.canvas);
  const pen = new CanvasPen(page, picture.turns);
  page.fillStyle = '#fff';
  yield* inPieces(
    layout.canvas.height,
    (from, to) => page.fillRect(0, from, layout.canvas.width, to - from),
    ROWS_A_PIECE,
  );
  yield* painting(pen, picture, layout, paletteOf('light'));
  if (picture.turns > 0) {
    const upright = page.canvas;
    yield;
    page = canvasOf({ width, height });
    page.setTransform(turn);
    page.drawImage(upright, 0, 0);
    upright.width = 0;
  }
  return yield* waitFor(() => encode(page.canvas));
}
