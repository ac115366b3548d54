import type { GridOrGraph } from '../../maze/maze-or-graph';
import type { Size } from '../geometry/boxes';
import { kindOf } from '../kinds';

/** In pixels. A small maze fills a slide. */
const LONGER_SIDE = 1800;
const LARGEST_CELL = 150;
/** The limit of an iPad's canvas. */
export const MAX_PIXELS = 16_777_216;
/** Just enough for the labels. With more, the largest maze would have too many pixels. */
export const MARGINS = { across: 120, down: 64 };

/** The size of a maze's image, before it is turned. */
export function pictureSize(grid: GridOrGraph): Size {
  const kind = kindOf(grid);
  const { width, height } = kind.geometry;
  const fitting = Math.min(LARGEST_CELL, LONGER_SIDE / Math.max(width, height));
  const cell = kind.exportedSize(fitting);
  return { width: Math.ceil(width * cell) + MARGINS.across, height: Math.ceil(height * cell) + MARGINS.down };
}
