// The parts that a legend's entries are made of.
import { symbol, type SymbolName } from './marks/symbols';
import { TEXT_WEIGHT } from './pens/font';
import type { Palette } from './pens/palette';
import type { Style, TextStyle } from './pens/pen';

/** A small picture of something that is drawn, as outlines in a box `SAMPLE_HEIGHT` high. */
export interface Sample {
  width: number;
  shapes: { outline: string; style: Style }[];
  /** A number in its middle, written as the picture writes such numbers. */
  figure?: { text: string } & Pick<TextStyle, 'colour' | 'weight' | 'isSlanted'>;
}

export const SAMPLE_HEIGHT = 24;

export interface LegendEntry {
  before?: string;
  sample?: Sample;
  text: string;
}

const MIDDLE = { x: 12, y: 12 };
const box = (from: number, to: number): string => `M${from} 0H${to}V24H${from}z`;
export const single = (outline: string, style: Style): Sample => ({
  width: 24,
  shapes: [{ outline, style }],
});

export function symbolSample(name: SymbolName, palette: Palette): Sample {
  const { outline, style } = symbol(name, MIDDLE, 25, palette);
  return single(outline, { ...style, width: 2.5 });
}

export function lineSample(stroke: string, dash?: Style['dash']): Sample {
  return single('M3 18h4q5 0 5-6t5-6h4', { stroke, width: 4, dash });
}

export function swatch(colours: readonly (string | undefined)[], each: number): Sample {
  // A solid colour extends under the next, so that no seam shows.
  const width = each * colours.length;
  const isSolid = colours.every((colour) => colour?.length !== 9);
  return {
    width,
    shapes: colours.map((fill, index) => ({
      outline: box(index * each, isSolid ? width : (index + 1) * each),
      style: { fill },
    })),
  };
}

/** With a rim, for colours that may be as pale as the page. */
export function rimmed({ width, shapes }: Sample, palette: Palette): Sample {
  return {
    width,
    shapes: [...shapes, { outline: box(0, width), style: { stroke: palette.edge, width: 2.5 } }],
  };
}

/** A number as a search writes it, in a cell of this colour or beside a vertex. */
export function numberSample(colour: string, floor?: string): Sample {
  return { ...swatch([floor], 34), figure: { text: '12', colour, weight: TEXT_WEIGHT } };
}

/** A cost, on its tint if it has one. */
export function costSample(palette: Palette, tint?: string): Sample {
  const shapes = tint ? [{ outline: box(0, 20), style: { fill: tint } }] : [];
  return { width: 20, shapes, figure: { text: '5', colour: palette.ink, weight: 500, isSlanted: true } };
}

/** A stretch of an edge, in each of these styles. */
export function edgeSample(...styles: Style[]): Sample {
  return { width: 32, shapes: styles.map((style) => ({ outline: 'M4 12H28', style })) };
}
