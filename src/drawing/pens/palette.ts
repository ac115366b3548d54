import { rgb } from 'd3-color';
import { COLOURS } from './colours';

export type Theme = 'light' | 'dark';

export type Palette = (typeof COLOURS)[Theme] & { theme: Theme };

export const PALETTES: Record<Theme, Palette> = {
  light: { ...COLOURS.light, theme: 'light' },
  dark: { ...COLOURS.dark, theme: 'dark' },
};

/** A colour as one pixel of an ImageData, on a little-endian machine. */
export function toPixel(colour: string): number {
  const { r, g, b } = rgb(colour);
  return (0xff << 24) | (b << 16) | (g << 8) | r;
}

export function fromPixel(pixel: number): string {
  return `rgb(${pixel & 0xff},${(pixel >> 8) & 0xff},${(pixel >> 16) & 0xff})`;
}

/** Mixes this share of the second pixel into the first. */
export function mix(pixel: number, towards: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((pixel >> shift) & 0xff) * (1 - share) + ((towards >> shift) & 0xff) * share) << shift;
  return (0xff << 24) | channel(16) | channel(8) | channel(0);
}

/** The colour of text that reads best on this pixel. */
export function textColourOn(pixel: number, { theme, ink, card }: Palette): string {
  const linear = (shift: number): number => (((pixel >> shift) & 0xff) / 255) ** 2.2;
  const isDark = 0.2126 * linear(0) + 0.7152 * linear(8) + 0.0722 * linear(16) < 0.19;
  return isDark === (theme === 'dark') ? ink : card;
}
