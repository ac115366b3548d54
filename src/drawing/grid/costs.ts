import type { Cell } from '../../graph/graph';
import { distanceBetween, interpolate } from '../../graph/plane';
import type { Maze } from '../../maze/maze';
import type { Pair } from '../../graph/named-graph';
import { wallBetween } from '../geometry/walls';
import { textWidth } from '../pens/font';
import { band, roundedBox } from '../pens/outlines';
import type { Palette } from '../pens/palette';
import { TAG_WIDTH } from './detail';
import type { GridDrawing, GridLayout } from './layout';

function pairsInView(layout: GridLayout, othersOf: (cell: Cell) => Cell[]): Pair[] {
  return layout.cellsInView().flatMap((cell) =>
    othersOf(cell)
      .filter((next) => next > cell || !layout.shows(next))
      .map((next): Pair => [cell, next]),
  );
}

/** The passages with an end in view, each once. */
export function passagesInView(maze: Maze, layout: GridLayout): Pair[] {
  return pairsInView(layout, (cell) => maze.exits(cell));
}

/** Those, and the diagonal moves. */
export function movesInView(maze: Maze, layout: GridLayout): Pair[] {
  return pairsInView(layout, (cell) => maze.neighbours(cell));
}

/** Darker for a higher cost, up to 9. A cost of 1 has none. */
export function tintOf(cost: number, { toll }: Palette): string | undefined {
  return cost > 1 ? toll + (30 + 15 * Math.min(cost, 9)).toString(16) : undefined;
}

/** For cells too small for tags: a tint across each passage that costs more than 1. */
export function drawTints({ pen, picture, layout, palette }: GridDrawing): void {
  const maze = picture.frame.board.walls;
  const byTint = new Map<string, string>();
  for (const [cell, neighbour] of passagesInView(maze, layout)) {
    const tint = tintOf(maze.passageCost(cell, neighbour), palette);
    if (!tint) continue;
    const from = layout.centre(cell);
    const to = layout.centre(neighbour);
    const gap = distanceBetween(...layout.geometry.ends(wallBetween(layout.grid, cell, neighbour)));
    const strip = band(
      interpolate(from, to, 0.34),
      interpolate(from, to, 0.66),
      Math.min(1, gap) * layout.size - layout.wall,
    );
    byTint.set(tint, (byTint.get(tint) ?? '') + strip);
  }
  for (const [fill, outline] of byTint) pen.shape(outline, { fill });
}

/** For cells too small to be rooms: a tag on each passage whose cost is not 1. */
export function drawCostTags({ pen, picture, layout, palette }: GridDrawing, size: number): void {
  const maze = picture.frame.board.walls;
  for (const passage of passagesInView(maze, layout)) {
    const cost = maze.passageCost(...passage);
    if (cost === 1) continue;
    const at = layout.gapBetween(...passage);
    const width = TAG_WIDTH * size + textWidth(String(cost).slice(1), size);
    const outline = roundedBox(at, width, 1.05 * size, 0.3);
    pen.shape(outline, { fill: palette.card });
    pen.shape(outline, { fill: tintOf(cost, palette), stroke: palette.toll, width: layout.ratio });
    pen.text(String(cost), at, { size, colour: palette.ink, weight: 500, isSlanted: true });
  }
}

/** Writes each corridor's cost, shifted to clear any arrow. */
export function drawCosts({ pen, picture, layout, palette }: GridDrawing): void {
  const { board } = picture.frame;
  const fullSize = Math.max(
    layout.minTextSize,
    Math.min(0.25 * layout.size, 7 * layout.ratio + 0.11 * layout.size),
  );
  for (const [cell, neighbour] of passagesInView(board.walls, layout)) {
    const cost = board.walls.passageCost(cell, neighbour);
    const lean = picture.arrows
      ? Number(board.parentOf(cell) === neighbour) - Number(board.parentOf(neighbour) === cell)
      : 0;
    const at = interpolate(layout.centre(cell), layout.centre(neighbour), 0.5 + 0.05 * lean);
    const plain = cost > 1 ? { colour: palette.ink } : { colour: palette.muted, weight: 400 };
    const style = board.edges.of(cell, neighbour) === 'accepted' ? { colour: palette.card } : plain;
    pen.text(String(cost), at, { ...style, size: fullSize, isSlanted: true });
  }
}
