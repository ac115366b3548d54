import { rgb } from 'd3-color';
import { COLOUR_NAMES, type Palette, type Theme } from '../../drawing/pens/palette';
import { settings } from './settings.svelte';

const palettes: Partial<Record<Theme, Palette>> = {};

function readPalette(theme: Theme): Palette {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.dataset.theme = theme;
  const style = getComputedStyle(probe);
  const colours = COLOUR_NAMES.map((name) => [name, rgb(style.getPropertyValue(`--${name}`)).formatHex()]);
  probe.remove();
  return { ...Object.fromEntries(colours), theme };
}

/** A theme's colours, which the style sheet defines. As #rrggbb, so that an opacity can be added. */
export function paletteOf(theme = settings.theme): Palette {
  return (palettes[theme] ??= readPalette(theme));
}
