import type { Box } from '../../../drawing/geometry/boxes';
import {
  FONT_FAMILY,
  HALF_CAP_HEIGHT,
  TEXT_WEIGHT,
  type Bitmap,
  type Pen,
  type Style,
  type TextStyle,
} from '../../../drawing/pens/pen';
import type { Point } from '../../../graph/plane';

export function imageDataOf({ pixels, width }: Bitmap): ImageData {
  return new ImageData(new Uint8ClampedArray(pixels.buffer), width);
}

/** Draws on a canvas. */
export class CanvasPen implements Pen {
  private font = '';
  private clip?: Box;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    /** Quarter turns of the canvas, which text undoes. */
    private readonly turns: number,
  ) {
    context.lineCap = context.lineJoin = 'round';
  }

  tile([first, , third]: readonly Point[], fill: string): void {
    this.context.fillStyle = fill;
    this.context.fillRect(first.x, first.y, third.x - first.x, third.y - first.y);
  }

  shape(outline: string, { fill, stroke, width = 1, dash }: Style): void {
    if (outline === '') return;
    const { context } = this;
    const path = new Path2D(outline);
    if (fill) {
      context.fillStyle = fill;
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash ?? []);
      context.stroke(path);
    }
  }

  text(
    text: string,
    { x, y }: Point,
    { size, colour, weight = TEXT_WEIGHT, align = 'center', isSlanted }: TextStyle,
  ): void {
    const { context, turns } = this;
    const font = `${isSlanted ? 'italic ' : ''}${weight} ${Math.round(size)}px ${FONT_FAMILY}`;
    if (font !== this.font) context.font = this.font = font;
    context.fillStyle = colour;
    context.textAlign = turns === 0 ? align : 'center';
    if (turns === 0) return context.fillText(text, x, Math.round(y + HALF_CAP_HEIGHT * size));
    context.translate(x, Math.round(y));
    context.rotate((-turns * Math.PI) / 2);
    context.fillText(text, 0, Math.round(HALF_CAP_HEIGHT * size));
    context.resetTransform();
  }

  bitmap(image: Bitmap, { x, y }: Point): void {
    // Pixels are put past any clipping, so the part to put is named instead.
    const part = this.clip ?? { x, y, width: image.width, height: image.height };
    this.context.putImageData(imageDataOf(image), x, y, part.x - x, part.y - y, part.width, part.height);
  }

  /** Puts an image of the canvas's own size under all that is drawn. */
  putBeneath(image: CanvasImageSource): void {
    this.context.globalCompositeOperation = 'destination-over';
    this.context.drawImage(image, 0, 0);
    this.context.globalCompositeOperation = 'source-over';
  }

  within(box: Box, draw: () => void): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
    this.clip = box;
    draw();
    context.restore();
    this.clip = undefined;
    this.font = '';
  }
}
