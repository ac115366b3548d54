import {
  interpolateBlues,
  interpolateGreens,
  interpolateGreys,
  interpolateMagma,
  interpolateReds,
  interpolateViridis,
} from 'd3-scale-chromatic';
import type { RampName } from '../../formats/view-parameters';
import { toPixel } from './palette';

export const RAMP_LEVELS = 256;

/** One that the user can choose, or that of a second flood from the goal. */
type Ramp = RampName | 'goal';

/** Each runs from light for near to dark for far, and stops short of the walls' own colour. */
const RAMPS: Record<Ramp, (share: number) => string> = {
  blue: (share) => interpolateBlues(0.06 + 0.56 * share),
  green: (share) => interpolateGreens(0.04 + 0.92 * share),
  viridis: (share) => interpolateViridis(1 - 0.85 * share),
  magma: (share) => interpolateMagma(1 - 0.78 * share),
  grey: (share) => interpolateGreys(0.1 + 0.6 * share),
  goal: (share) => interpolateReds(0.06 + 0.45 * share),
  none: () => '#fff',
};

const tables = new Map<Ramp, Int32Array>();

export function rampPixels(name: Ramp): Int32Array {
  let table = tables.get(name);
  if (!table) {
    table = Int32Array.from({ length: RAMP_LEVELS }, (_, level) =>
      toPixel(RAMPS[name](level / (RAMP_LEVELS - 1))),
    );
    tables.set(name, table);
  }
  return table;
}

/** Hues a golden angle apart, so that neighbouring numbers differ. */
const SET_PIXELS = Array.from({ length: 61 }, (_, index) =>
  toPixel(`hsl(${(index * 137.5) % 360}, 70%, ${[86, 78, 70][index % 3]}%)`),
);

export function setPixel(leader: number): number {
  return SET_PIXELS[leader % SET_PIXELS.length];
}

export function rampGradient(name: Ramp): string {
  return `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map(RAMPS[name]).join(', ')})`;
}
