import type { Topology } from '../maze/topology';

/** In pixels. A small maze fills a slide, and a large one gets two pixels a cell, the fewest that show walls. */
const LONGER_SIDE = 1800;
const LARGEST_CELL = 150;
/** The most that an iPad's canvas can have. */
export const MOST_PIXELS = 16_777_216;
/** Just enough for the labels. With more, the largest maze would have too many pixels. */
const MARGINS = { across: 120, down: 64 };

/** The size of a maze's image, before it is turned. */
export function snapshotSize({ rows, cols }: Topology): { width: number; height: number } {
  const cell = Math.max(2, Math.min(LARGEST_CELL, Math.floor(LONGER_SIDE / Math.max(rows, cols))));
  return { width: cols * cell + MARGINS.across, height: rows * cell + MARGINS.down };
}
