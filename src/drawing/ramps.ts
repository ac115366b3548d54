import {
  interpolateBlues,
  interpolateGreens,
  interpolateGreys,
  interpolateMagma,
  interpolateReds,
  interpolateViridis,
} from 'd3-scale-chromatic';
import { toPixel, type Palette, type Theme } from './palette';
import type { RampName } from './view';

export const RAMP_LEVELS = 256;

/** One that the user can choose, or that of a second flood from the goal. */
type Ramp = RampName | 'goal';

type Stretch = [near: number, far: number];

/** In either theme a ramp runs from lighter for near to darker for far, and keeps clear of the walls' colour. */
const RAMPS: Record<Exclude<Ramp, 'none'>, { scale: (at: number) => string } & Record<Theme, Stretch>> = {
  blue: { scale: interpolateBlues, light: [0.06, 0.62], dark: [0.72, 1] },
  green: { scale: interpolateGreens, light: [0.04, 0.96], dark: [0.76, 1] },
  viridis: { scale: interpolateViridis, light: [1, 0.15], dark: [0.6, 0.02] },
  magma: { scale: interpolateMagma, light: [1, 0.22], dark: [0.68, 0.14] },
  grey: { scale: interpolateGreys, light: [0.1, 0.7], dark: [0.55, 0.86] },
  goal: { scale: interpolateReds, light: [0.06, 0.51], dark: [0.7, 1] },
};

function colourAt(name: Ramp, { theme, card }: Palette, share: number): string {
  if (name === 'none') return card;
  const [near, far] = RAMPS[name][theme];
  return RAMPS[name].scale(near + (far - near) * share);
}

const tables: Record<Theme, Partial<Record<Ramp, Int32Array>>> = { light: {}, dark: {} };

export function rampPixels(name: Ramp, palette: Palette): Int32Array {
  return (tables[palette.theme][name] ??= Int32Array.from({ length: RAMP_LEVELS }, (_, level) =>
    toPixel(colourAt(name, palette, level / (RAMP_LEVELS - 1))),
  ));
}

export function rampGradient(name: Ramp, palette: Palette): string {
  const colours = [0, 0.25, 0.5, 0.75, 1].map((share) => colourAt(name, palette, share));
  return `linear-gradient(to right, ${colours.join(', ')})`;
}

/** Hues a golden angle apart, so that neighbouring numbers differ. */
const setColours = (saturation: number, lightnesses: number[]): number[] =>
  Array.from({ length: 61 }, (_, index) =>
    toPixel(`hsl(${(index * 137.5) % 360}, ${saturation}%, ${lightnesses[index % 3]}%)`),
  );
const SET_PIXELS = { light: setColours(70, [86, 78, 70]), dark: setColours(50, [18, 23, 28]) };

export function setPixel(leader: number, { theme }: Palette): number {
  return SET_PIXELS[theme][leader % SET_PIXELS[theme].length];
}
