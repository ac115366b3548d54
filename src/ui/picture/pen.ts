import type { Point } from './layout';

export interface Style {
  fill?: string;
  stroke?: string;
  width?: number;
  /** The length of a dash, and of the gap after it. */
  dash?: [number, number];
}

export interface TextStyle {
  size: number;
  colour: string;
  weight?: number;
  align?: 'center' | 'right';
}

/** The few marks that a picture is made of. Outlines are given as SVG path data. */
export class Pen {
  private font = '';

  constructor(
    private readonly context: CanvasRenderingContext2D,
    /** Quarter turns of the canvas, which text undoes so as to stay upright. */
    private readonly turns: number,
  ) {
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

  /** Centred on the point from top to bottom. */
  text(text: string, { x, y }: Point, { size, colour, weight = 650, align = 'center' }: TextStyle): void {
    const font = `${weight} ${Math.round(size)}px Inter, sans-serif`;
    if (font !== this.font) this.context.font = this.font = font;
    this.context.fillStyle = colour;
    this.context.textAlign = this.turns === 0 ? align : 'center';
    this.context.translate(x, Math.round(y));
    this.context.rotate((-this.turns * Math.PI) / 2);
    // Inter's digits and capitals are 0.73 of its size tall.
    this.context.fillText(text, 0, Math.round(0.365 * size));
    this.context.resetTransform();
  }
}
