import type { Point } from './layout';
import { FONT_FAMILY, HALF_CAP_HEIGHT, TEXT_WEIGHT, type Pen, type Style, type TextStyle } from './pen';

/** Clears a canvas, and draws on it. */
export class CanvasPen implements Pen {
  private font = '';

  constructor(
    private readonly context: CanvasRenderingContext2D,
    /** Quarter turns of the canvas, which text undoes. */
    private readonly turns: number,
  ) {
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.lineCap = context.lineJoin = 'round';
  }

  rectangle({ x, y }: Point, width: number, height: number, fill: string): void {
    this.context.fillStyle = fill;
    this.context.fillRect(x, y, width, height);
  }

  shape(outline: string, { fill, stroke, width = 1, dash }: Style): void {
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
    { size, colour, weight = TEXT_WEIGHT, align = 'center' }: TextStyle,
  ): void {
    const { context, turns } = this;
    const font = `${weight} ${Math.round(size)}px ${FONT_FAMILY}`;
    if (font !== this.font) context.font = this.font = font;
    context.fillStyle = colour;
    context.textAlign = turns === 0 ? align : 'center';
    context.translate(x, Math.round(y));
    context.rotate((-turns * Math.PI) / 2);
    context.fillText(text, 0, Math.round(HALF_CAP_HEIGHT * size));
    context.resetTransform();
  }

  bitmap(image: ImageData, { x, y }: Point): void {
    this.context.putImageData(image, x, y);
  }
}
