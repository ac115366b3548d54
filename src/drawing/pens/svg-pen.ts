import type { Point } from '../../graph/plane';
import type { Size } from '../geometry/boxes';
import { escaped } from './markup';
import { FONT_FAMILY, HALF_CAP_HEIGHT, TEXT_WEIGHT } from './font';
import type { Bitmap, Pen, Style, TextStyle } from './pen';

type Attributes = Record<string, string | number | undefined>;

const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(String(value).replace(/(\.\d\d)\d+/g, '$1'))}"`);
  return `<${name}${written.join('')}>${content}</${name}>`;
}

/** Some slide programs ignore a colour's alpha, so the opacity gets its own attribute. */
function paint(property: string, colour = 'none'): Attributes {
  const [, solid, opacity] = /^(#\w{6})(\w\w)$/.exec(colour) ?? [];
  return solid
    ? { [property]: solid, [`${property}-opacity`]: parseInt(opacity, 16) / 255 }
    : { [property]: colour };
}

export class SvgPen implements Pen {
  private readonly parts: string[] = [];

  constructor(
    private readonly turns = 0,
    /** Only a picture with a bitmap needs this. */
    private readonly toDataUrl?: (image: Bitmap) => string,
  ) {}

  tile({ x, y }: Point, side: number, fill: string): void {
    const d = `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
    this.parts.push(element('path', { d, fill, 'shape-rendering': 'crispEdges' }));
  }

  shape(d: string, { fill, stroke, width, dash }: Style): void {
    if (d === '') return;
    const line = { 'stroke-width': width, 'stroke-dasharray': dash?.join(' ') };
    this.parts.push(element('path', { d, ...paint('fill', fill), ...paint('stroke', stroke), ...line }));
  }

  text(
    text: string,
    { x, y }: Point,
    { size, colour, weight = TEXT_WEIGHT, align = 'center', isSlanted }: TextStyle,
  ): void {
    const attributes = {
      x,
      y: y + HALF_CAP_HEIGHT * size,
      fill: colour,
      'font-size': size,
      'font-weight': weight > 550 ? 'bold' : undefined,
      'font-style': isSlanted ? 'italic' : undefined,
      'text-anchor': ANCHORS[this.turns === 0 ? align : 'center'],
      transform: this.turns > 0 ? `rotate(${-90 * this.turns} ${x} ${y})` : undefined,
    };
    this.parts.push(element('text', attributes, escaped(text)));
  }

  bitmap(image: Bitmap, { x, y }: Point): void {
    const { width, height } = image;
    const href = this.toDataUrl?.(image);
    this.parts.push(element('image', { x, y, width, height, href, 'image-rendering': 'pixelated' }));
  }

  /** A `<g>` of everything drawn so far. */
  group(transform: string): string {
    return element('g', { transform }, `\n${this.parts.join('\n')}\n`);
  }
}

export function svgDocument(
  title: string,
  { width, height }: Size,
  groups: readonly string[],
  unit: 'px' | 'mm' = 'px',
): string {
  const shared = {
    'font-family': FONT_FAMILY,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const content = [
    element('title', {}, escaped(title)),
    element('rect', { width, height, fill: '#fff' }),
    element('g', shared, groups.join('\n')),
  ];
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width: unit === 'mm' ? `${width}mm` : width,
    height: unit === 'mm' ? `${height}mm` : height,
    role: 'img',
  };
  return `${element('svg', frame, content.join('\n'))}\n`;
}
