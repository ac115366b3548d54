import type { Cell } from '../../graph/graph';
import { between, type Point } from '../../graph/plane';
import type { Geometry } from '../geometry/geometry';
import { circle } from '../pens/outlines';
import type { TextStyle } from '../pens/pen';
import { svgDocument, SvgPen } from '../pens/svg-pen';

export const BLACK = '#000';

export interface Lettering extends Omit<TextStyle, 'colour'> {
  /** A white disc that keeps lines away from the text. `rim` is the width of its black edge. */
  disc?: { radius: number; rim?: number };
}

/** A picture in black on white, for printing. Its lengths are in one unit, and a cell is `scale` of those across. */
export class Paper<Shape extends Geometry = Geometry> {
  readonly pen = new SvgPen();

  constructor(
    readonly geometry: Shape,
    readonly scale: number,
  ) {}

  centre(cell: Cell): Point {
    return this.place(this.geometry.centre(cell));
  }

  midway(one: Cell, other: Cell): Point {
    return between(this.centre(one), this.centre(other), 0.5);
  }

  write(text: string | number, at: Point, { disc, ...style }: Lettering): void {
    if (disc)
      this.pen.shape(circle(at, disc.radius), {
        fill: '#fff',
        stroke: disc.rim ? BLACK : undefined,
        width: disc.rim,
      });
    this.pen.text(String(text), at, { colour: BLACK, weight: 400, ...style });
  }

  /** `before` is the margin above and on the left, and `after` the one below and on the right. */
  toSvg(title: string, unit: 'mm' | 'px', before = 0, after = 0): string {
    const { x, y } = this.place({ x: this.geometry.width, y: this.geometry.height });
    const size = { width: before + x + after, height: before + y + after };
    return svgDocument(title, size, [this.pen.group(`translate(${before} ${before})`)], unit);
  }

  protected place({ x, y }: Point): Point {
    return { x: x * this.scale, y: y * this.scale };
  }
}
