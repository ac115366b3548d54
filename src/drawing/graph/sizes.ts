import { weightDigits } from '../../maze/graph-data';
import { isGraph, longestName } from '../../maze/named-graph';
import type { Layout } from '../geometry/layout';
import type { Picture } from '../picture';

/** The radius of a vertex that stands for a maze's cell, as a share of that cell. */
export const VERTEX_IN_A_CELL = 0.27;
/** In CSS pixels. */
const SMALLEST_CELL = 14;
/** With more edges, no weight is written, and a name keeps clear only of its own vertex's. */
export const MOST_EDGES_WEIGHED = 400;

export function isDrawnAsGraph({ wantsGraph }: Picture, { grid, size, ratio }: Layout): boolean {
  return isGraph(grid) || (wantsGraph && size >= SMALLEST_CELL * ratio);
}

/** A small one takes a larger share of its room, to hold its label. */
export function vertexRadius({ grid, size, ratio, leastText }: Layout): number {
  if (!isGraph(grid)) return VERTEX_IN_A_CELL * size;
  return Math.max(0.3 * size, Math.min(0.48 * size, Math.max(22 * ratio, 1.3 * leastText)), 2 * ratio);
}

/** That of names and weights, or 0 where there is no room for them. */
export function captionSize(layout: Layout): number {
  const { grid, size, ratio, leastText } = layout;
  if (!isGraph(grid))
    return size < Math.max(44 * ratio, 3.4 * leastText)
      ? 0
      : Math.max(leastText, 11 * ratio, Math.min(0.17 * size, 20 * ratio));
  // Long names had better be small than lie on one another.
  const least = Math.min(leastText, (4.5 * size) / longestName(grid));
  return size < 16 * ratio ? 0 : Math.max(least, Math.min(24 * ratio, 9 * ratio + 0.11 * size));
}

/** Whether some of an edge still shows on each side of its weight. */
export function hasRoomForWeights({ frame }: Picture, layout: Layout): boolean {
  const size = captionSize(layout);
  if (size === 0 || layout.grid.isPlane) return size > 0;
  if (layout.grid.edgeLimit > MOST_EDGES_WEIGHED) return false;
  return layout.size >= (1.6 + 0.3 * weightDigits(frame.board.maze)) * size;
}
