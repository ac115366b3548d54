import { UNREACHED } from '../maze/step';
import type { Cell } from '../maze/topology';
import { ratingOf } from '../run/waiting';
import { between } from './geometry';
import type { Layout } from './layout';
import { inkOn, type Palette } from './palette';
import type { Pen } from './pen';
import type { Picture } from './picture';
import { symbol } from './symbols';

/** In CSS pixels. */
const SMALLEST_NUMBER = 8.5;

/** What the topmost symbol in a cell asks of the text there. */
export interface CellText {
  ink: string;
  letter?: string;
}

/** The size of the cells' numbers, or 0 where they are hidden or would be too small to read. */
export function numberSize({ frame, numbers, scale }: Picture, layout: Layout): number {
  const share = layout.size < 32 * layout.ratio ? 0.5 : frame.board.maze.hasCosts ? 0.33 : 0.38;
  const size = layout.size * Math.min(share, Math.max(0.92, 2.25 * share) / String(scale).length);
  return numbers && frame.board.hasDistances && size >= SMALLEST_NUMBER * layout.ratio ? size : 0;
}

function drawSetNumbers(
  pen: Pen,
  { frame: { board }, numbers }: Picture,
  layout: Layout,
  palette: Palette,
  texts: ReadonlyMap<Cell, CellText>,
): void {
  const size = layout.size * Math.min(0.28, 1.1 / String(layout.grid.size).length);
  if (!board.sets || !numbers || size < SMALLEST_NUMBER * layout.ratio) return;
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
): void {
  const { frame } = picture;
  const size = numberSize(picture, layout);
  for (const cell of size > 0 ? layout.cellsInView() : []) {
    if (frame.board.distance[cell] === UNREACHED || texts.get(cell)?.letter) continue;
    const colour = texts.get(cell)?.ink ?? inkOn(floorOf(cell), palette);
    const { label = frame.board.distance[cell], detail } = ratingOf(frame, cell) ?? {};
    const { x, y } = layout.centre(cell);
    const hasDetail = detail !== undefined && 0.52 * size >= SMALLEST_NUMBER * layout.ratio;
    pen.text(
      String(label),
      { x, y: hasDetail ? y - 0.28 * size : y },
      { size: hasDetail ? 0.85 * size : size, colour },
    );
    if (hasDetail) pen.text(detail, { x, y: y + 0.42 * size }, { size: 0.52 * size, colour, weight: 550 });
  }
  drawSetNumbers(pen, picture, layout, palette, texts);

  const letterSize = Math.max(layout.markerSize * 0.36, 11 * layout.ratio);
  for (const [cell, { letter, ink }] of texts) {
    if (letter) pen.text(letter, layout.centre(cell), { size: letterSize, colour: ink, weight: 700 });
  }
}

/** A badge in each passage that costs more than 1. Too small for its number, it grows with the cost. */
export function drawCosts(pen: Pen, { frame }: Picture, layout: Layout, palette: Palette): void {
  const { maze } = frame.board;
  if (!maze.hasCosts || frame.span.subject === 'diameter') return;
  const hasNumbers = layout.size >= 30 * layout.ratio;
  const passages = layout.cellsInView().flatMap((cell) =>
    maze
      .exits(cell)
      .filter((next) => next > cell)
      .map((next) => [cell, next]),
  );
  for (const [cell, neighbour] of passages) {
    const cost = maze.cost(cell, neighbour);
    if (cost === 1) continue;
    const at = between(layout.centre(cell), layout.centre(neighbour), 0.5);
    const size = hasNumbers
      ? Math.max(layout.size, 46 * layout.ratio)
      : layout.size * (0.6 + Math.min(cost, 9) / 9);
    const { outline, style, ink } = symbol('cost', at, size, palette);
    pen.shape(outline, style);
    if (hasNumbers) pen.text(String(cost), at, { size: size * (cost > 9 ? 0.19 : 0.24), colour: ink });
  }
}
