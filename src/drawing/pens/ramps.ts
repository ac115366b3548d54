import { hcl } from 'd3-color';
import {
  interpolateBlues,
  interpolateOranges,
  interpolatePurples,
  interpolateGreens,
  interpolateGreys,
  interpolateMagma,
  interpolateReds,
  interpolateViridis,
} from 'd3-scale-chromatic';
import { LruCache } from '../../graph/cache';
import type { RampName, View } from '../view';
import { toPixel, type Palette, type Theme } from './palette';

export const RAMP_LEVELS = 256;

/** A colour ramp that the user can choose, or the one for a flood from the goal. */
export interface Ramp {
  name: RampName | 'goal';
  /** Used by the `hue` ramp. */
  hue?: number;
}

type Interval = [near: number, far: number];
type Scale = (at: number, hue: number) => string;

const ofHue: Scale = (at, hue) => hcl(hue, 12 + 46 * Math.sin(Math.PI * 0.8 * at), 98 - 80 * at).formatHex();

/**
 * In either theme a ramp runs from lighter for near to darker for far. It keeps clear of the walls' colour, and of
 * the floor of a cell that has not been reached.
 */
const RAMPS: Record<Ramp['name'], { scale: Scale } & Record<Theme, Interval>> = {
  blue: { scale: interpolateBlues, light: [0.17, 0.64], dark: [0.72, 1] },
  green: { scale: interpolateGreens, light: [0.14, 0.96], dark: [0.76, 1] },
  orange: { scale: interpolateOranges, light: [0.12, 0.85], dark: [0.76, 1] },
  purple: { scale: interpolatePurples, light: [0.24, 0.85], dark: [0.66, 1] },
  viridis: { scale: interpolateViridis, light: [1, 0.15], dark: [0.6, 0.02] },
  magma: { scale: interpolateMagma, light: [1, 0.22], dark: [0.68, 0.14] },
  grey: { scale: interpolateGreys, light: [0.24, 0.7], dark: [0.55, 0.79] },
  hue: { scale: ofHue, light: [0.08, 0.75], dark: [0.62, 0.95] },
  none: { scale: interpolateGreys, light: [0.24, 0.24], dark: [0.79, 0.79] },
  goal: { scale: interpolateReds, light: [0.12, 0.51], dark: [0.7, 1] },
};

export const rampOf = ({ ramp, hue }: Pick<View, 'ramp' | 'hue'>): Ramp => ({ name: ramp, hue });

function colourAt({ name, hue = 0 }: Ramp, { theme }: Palette, share: number): string {
  const [near, far] = RAMPS[name][theme];
  return RAMPS[name].scale(near + (far - near) * share, hue);
}

const tables = new LruCache<string, Int32Array>(20);

export function rampPixels(ramp: Ramp, palette: Palette): Int32Array {
  const key = `${ramp.name} ${ramp.hue} ${palette.theme}`;
  const pixels =
    tables.get(key) ??
    Int32Array.from({ length: RAMP_LEVELS }, (_, level) =>
      toPixel(colourAt(ramp, palette, level / (RAMP_LEVELS - 1))),
    );
  tables.set(key, pixels);
  return pixels;
}

/** A few of a ramp's colours, from near to far. */
export function rampColours(ramp: Ramp, palette: Palette): string[] {
  return Array.from({ length: 9 }, (_, index) => colourAt(ramp, palette, index / 8));
}

export function rampGradient(ramp: Ramp, palette: Palette): string {
  return `linear-gradient(to right, ${rampColours(ramp, palette).join(', ')})`;
}

/** Whether a ramp has oranges or reds, on which a waiting cell or a red path would be lost. */
export function isWarm({ name, hue = 0 }: Ramp): boolean {
  return name === 'orange' || name === 'magma' || (name === 'hue' && (hue < 110 || hue > 345));
}

/** Hues a golden angle apart, so that neighbouring numbers differ. */
const setColours = (saturation: number, lightnesses: number[]): number[] =>
  Array.from({ length: 61 }, (_, index) =>
    toPixel(`hsl(${(260 + index * 137.5) % 360}, ${saturation}%, ${lightnesses[index % 3]}%)`),
  );
const SET_PIXELS = { light: setColours(70, [86, 78, 70]), dark: setColours(50, [18, 23, 28]) };

export function setPixel(root: number, { theme }: Palette): number {
  return SET_PIXELS[theme][root % SET_PIXELS[theme].length];
}
