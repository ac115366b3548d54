import { UNREACHED, type Cell } from '../graph/graph';
import type { Point } from '../graph/plane';
import { isGraph } from '../maze/named-graph';
import { labelOf, ratingOf } from '../run/ratings';
import type { Layout } from './geometry/layout';
import { isDrawnAsGraph, vertexRadius } from './graph/sizes';
import { hasRooms, ROOM } from './grid/rooms';
import { inkOn, type Palette } from './pens/palette';
import { DIGIT_WIDTH, type Pen, type TextStyle } from './pens/pen';
import type { Motion, Picture } from './picture';

/** In CSS pixels. */
const SMALLEST_NUMBER = 8.5;

/** What the topmost symbol in a cell asks of the text there. */
export interface CellText {
  ink: string;
  letter?: string;
}

function digitsOf({ frame, scale }: Picture): number {
  const { grid, heuristic, estimate } = frame.timeline.plan;
  const greatest =
    scale + (isGraph(grid) && heuristic.estimate === 'table' ? Math.max(...grid.cells().map(estimate)) : 0);
  return String(Math.floor(greatest)).length + (heuristic.weight % 1 > 0 ? 1.5 : 0);
}

/** For a text of so many digits, or 0 where it would be too small to read. */
export function sizeInVertex(layout: Layout, digits: number): number {
  const radius = vertexRadius(layout);
  const fitting = Math.min(1.35 * radius, (1.9 * radius) / (DIGIT_WIDTH * digits));
  const size = Math.min(fitting, Math.max(0.85 * radius, layout.leastText, 13 * layout.ratio));
  return isLegible(size, layout) ? size : 0;
}

/** The size of the cells' numbers, or 0 where they are hidden or would be too small to read. */
export function numberSize(picture: Picture, layout: Layout): number {
  const { frame, numbers } = picture;
  if (!numbers || !frame.board.hasDistances) return 0;
  const digits = digitsOf(picture);
  if (isDrawnAsGraph(picture, layout)) return sizeInVertex(layout, digits);
  const share = layout.size < 32 * layout.ratio ? 0.5 : 0.38;
  const isRoom = hasRooms(picture, layout);
  const size =
    layout.size *
    (isRoom ? Math.min(0.29, 0.66 / digits) : Math.min(share, Math.max(0.92, 2.25 * share) / digits));
  const least = isRoom ? leastLegible(layout) : layout.leastText;
  if (size >= least) return size >= SMALLEST_NUMBER * layout.ratio ? size : 0;
  return least * Math.max(1.4, DIGIT_WIDTH * digits + 0.25) <= layout.size * (isRoom ? ROOM : 1) ? least : 0;
}

function leastLegible({ ratio, leastText }: Layout): number {
  return Math.max(SMALLEST_NUMBER * ratio, leastText);
}

function isLegible(size: number, layout: Layout): boolean {
  return size >= leastLegible(layout);
}

/** The label that a cell had until this step, struck through. */
function drawOldLabel(pen: Pen, text: string, { x, y }: Point, style: TextStyle, { progress }: Motion): void {
  const reach = style.size * (0.15 + (DIGIT_WIDTH * text.length) / 2);
  pen.text(text, { x, y }, style);
  pen.shape(`M${x - reach} ${y}h${2 * reach * progress}`, { stroke: style.colour, width: style.size / 10 });
}

export function drawNumber(
  pen: Pen,
  picture: Picture,
  layout: Layout,
  cell: Cell,
  style: TextStyle,
  motion: Motion,
): void {
  const { frame, lowering } = picture;
  const { size } = style;
  const { x, y } = layout.centre(cell);
  const label = String(labelOf(frame, cell));
  const detail = ratingOf(frame, cell)?.detail;
  const small = { ...style, size: Math.max(0.56 * size, leastLegible(layout)), weight: 550 };
  const large = { ...style, size: Math.max(0.85 * size, layout.leastText) };
  const room = isDrawnAsGraph(picture, layout)
    ? 1.6 * vertexRadius(layout)
    : layout.size * (hasRooms(picture, layout) ? ROOM : 0.74);
  const hasTwoLines = large.size + small.size <= room;
  if (hasTwoLines && lowering?.cell === cell) {
    drawOldLabel(pen, String(lowering.from), { x, y: y - 0.5 * large.size }, small, motion);
    pen.text(label, { x, y: y + 0.5 * small.size }, large);
  } else if (hasTwoLines && detail !== undefined && DIGIT_WIDTH * detail.length * small.size <= 1.1 * room) {
    pen.text(label, { x, y: y - 0.5 * small.size }, large);
    pen.text(detail, { x, y: y + 0.5 * large.size }, small);
  } else pen.text(label, { x, y }, style);
}

function drawSetNumbers(
  pen: Pen,
  { frame: { board }, numbers }: Picture,
  layout: Layout,
  palette: Palette,
  texts: ReadonlyMap<Cell, CellText>,
): void {
  const size = layout.size * Math.min(0.28, 1.1 / String(layout.grid.size).length);
  if (!board.sets || !numbers || !isLegible(size, layout)) return;
  for (const cell of layout.cellsInView()) {
    if (!board.isCarved(cell) || texts.get(cell)?.letter) continue;
    const colour = texts.get(cell)?.ink ?? palette.ink;
    pen.text(String(board.sets.leader(cell) + 1), layout.centre(cell), { size, colour, weight: 500 });
  }
}

export function drawLabels(
  pen: Pen,
  picture: Picture,
  layout: Layout,
  palette: Palette,
  texts: ReadonlyMap<Cell, CellText>,
  floorOf: (cell: Cell) => number,
  motion: Motion,
): void {
  const { frame } = picture;
  const size = numberSize(picture, layout);
  for (const cell of size > 0 ? layout.cellsInView() : []) {
    if (frame.board.distance[cell] === UNREACHED || texts.get(cell)?.letter) continue;
    const colour = texts.get(cell)?.ink ?? inkOn(floorOf(cell), palette);
    drawNumber(pen, picture, layout, cell, { size, colour }, motion);
  }
  drawSetNumbers(pen, picture, layout, palette, texts);

  const letterSize = Math.max(
    layout.markerSize * (hasRooms(picture, layout) ? 0.24 : 0.36),
    11 * layout.ratio,
    layout.leastText,
  );
  if (letterSize > 0.6 * layout.markerSize) return;
  for (const [cell, { letter, ink }] of texts) {
    if (letter) pen.text(letter, layout.centre(cell), { size: letterSize, colour: ink, weight: 700 });
  }
}
