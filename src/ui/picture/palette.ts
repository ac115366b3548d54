import { rgb } from 'd3-color';

const NAMES = [
  'paper',
  'card',
  'ink',
  'muted',
  'edge',
  'rock',
  'waiting',
  'waiting-edge',
  'ember',
  'lit',
  'start',
  'goal',
  'far',
  'focus',
] as const;

export type Palette = Record<(typeof NAMES)[number], string>;

/** The theme's colours, which the style sheet defines. As #rrggbb, so that an opacity can be added. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    NAMES.map((name) => [name, rgb(style.getPropertyValue(`--${name}`)).formatHex()]),
  ) as Palette;
}

/** A colour as one pixel of an ImageData, on a little-endian machine. */
export function toPixel(colour: string): number {
  const { r, g, b } = rgb(colour);
  return (0xff << 24) | (b << 16) | (g << 8) | r;
}

export function fromPixel(pixel: number): string {
  return `rgb(${pixel & 0xff},${(pixel >> 8) & 0xff},${(pixel >> 16) & 0xff})`;
}

/** Whether white text reads better on this pixel than dark text does. */
export function isDark(pixel: number): boolean {
  const linear = (shift: number): number => (((pixel >> shift) & 0xff) / 255) ** 2.2;
  return 0.2126 * linear(0) + 0.7152 * linear(8) + 0.0722 * linear(16) < 0.21;
}
