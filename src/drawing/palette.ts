import { rgb } from 'd3-color';
import { settings, type Theme } from '../ui/platform/settings.svelte';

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

export type Palette = Record<(typeof NAMES)[number], string> & { theme: Theme };

const palettes: Partial<Record<Theme, Palette>> = {};

function readPalette(theme: Theme): Palette {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.dataset.theme = theme;
  const style = getComputedStyle(probe);
  const colours = NAMES.map((name) => [name, rgb(style.getPropertyValue(`--${name}`)).formatHex()]);
  probe.remove();
  return { ...Object.fromEntries(colours), theme };
}

/** A theme's colours, which the style sheet defines. As #rrggbb, so that an opacity can be added. */
export function paletteOf(theme = settings.theme): Palette {
  return (palettes[theme] ??= readPalette(theme));
}

/** A colour as one pixel of an ImageData, on a little-endian machine. */
export function toPixel(colour: string): number {
  const { r, g, b } = rgb(colour);
  return (0xff << 24) | (b << 16) | (g << 8) | r;
}

export function fromPixel(pixel: number): string {
  return `rgb(${pixel & 0xff},${(pixel >> 8) & 0xff},${(pixel >> 16) & 0xff})`;
}

/** The colour of text that reads best on this pixel. */
export function inkOn(pixel: number, { theme, ink, card }: Palette): string {
  const linear = (shift: number): number => (((pixel >> shift) & 0xff) / 255) ** 2.2;
  const isDark = 0.2126 * linear(0) + 0.7152 * linear(8) + 0.0722 * linear(16) < 0.19;
  return isDark === (theme === 'dark') ? ink : card;
}
