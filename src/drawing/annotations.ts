// Marks that come from a learner's variables, and not from a board.
import { NO_CELL, type Cell } from '../graph/graph';
import type { Layout } from './geometry/layout';
import { isDrawnAsGraph, vertexRadius } from './graph/sizes';
import { hasRooms } from './grid/rooms';
import { roundedBox } from './pens/outlines';
import type { Palette } from './pens/palette';
import type { Pen } from './pens/pen';
import type { Picture } from './picture';

export interface Annotations {
  /** From 0 to 1 along the ramp. */
  shades: Map<Cell, number>;
  labels: Map<Cell, string>;
  rings: Set<Cell>;
  circles: Set<Cell>;
  /** From a cell towards another. */
  arrows: [Cell, Cell][];
  lines: Cell[][];
  /** The cells of a recursion's open calls. */
  thread: Cell[];
  /** The variables that hold each cell. */
  names: Map<Cell, string[]>;
  current: Cell;
}

export function noAnnotations(): Annotations {
  return {
    shades: new Map(),
    labels: new Map(),
    rings: new Set(),
    circles: new Set(),
    arrows: [],
    lines: [],
    thread: [],
    names: new Map(),
    current: NO_CELL,
  };
}

/** In CSS pixels. */
const SMALLEST_TEXT = 9;

export function drawNames(pen: Pen, picture: Picture, layout: Layout, palette: Palette): void {
  // In a room, the tag keeps clear of the cost in the corridor below.
  const drop = isDrawnAsGraph(picture, layout)
    ? vertexRadius(layout)
    : layout.size * (hasRooms(picture, layout) ? 0.26 : 0.4);
  const size = Math.max(11 * layout.ratio, Math.min(16 * layout.ratio, 0.17 * layout.size));
  for (const [cell, variables] of picture.annotations?.names ?? []) {
    if (!layout.shows(cell)) continue;
    const text = variables.join(', ');
    const { x, y } = layout.centre(cell);
    const at = { x, y: y + Math.max(drop, 1.3 * size) };
    pen.shape(roundedBox(at, size * (0.56 * text.length + 0.8), 1.3 * size), {
      fill: palette.ink,
      stroke: palette.card,
      width: layout.ratio,
    });
    pen.text(text, at, { size, colour: palette.card, weight: 550 });
  }
}

export function drawAnnotationLabels(
  pen: Pen,
  picture: Picture,
  layout: Layout,
  palette: Palette,
  inkAt: (cell: Cell) => string,
): void {
  const { annotations } = picture;
  if (!annotations) return;
  const room = layout.size * (hasRooms(picture, layout) ? 0.75 : 1);
  for (const cell of layout.detail === 'drawing' ? layout.cellsInView() : []) {
    const label = annotations.labels.get(cell);
    const size = room * Math.min(room < 32 * layout.ratio ? 0.5 : 0.36, 1 / (label?.length ?? 1));
    if (label && size >= SMALLEST_TEXT * layout.ratio)
      pen.text(label, layout.centre(cell), { size, colour: inkAt(cell) });
  }
}
