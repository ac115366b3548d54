import { isGraph } from '../../maze/named-graph';
import type { Topology } from '../../maze/topology';
import type { Size } from './boxes';
import { geometryOf } from './tilings';

/** In pixels. A small maze fills a slide, and a large one gets two pixels a cell, the fewest that show walls. */
const LONGER_SIDE = 1800;
const LARGEST_CELL = 150;
/** The most that an iPad's canvas can have. */
export const MOST_PIXELS = 16_777_216;
/** Just enough for the labels. With more, the largest maze would have too many pixels. */
const MARGINS = { across: 120, down: 64 };

/** The size of a maze's image, before it is turned. */
export function snapshotSize(grid: Topology): Size {
  const { width, height } = geometryOf(grid);
  const fitting = Math.min(LARGEST_CELL, LONGER_SIDE / Math.max(width, height));
  const cell = isGraph(grid) ? fitting : Math.max(2, Math.floor(fitting));
  return { width: Math.ceil(width * cell) + MARGINS.across, height: Math.ceil(height * cell) + MARGINS.down };
}
