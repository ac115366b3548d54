import type { Drawing } from '../drawing';
import { roundedBox } from '../pens/outlines';

/** Writes the names of the learner's variables that hold a cell, `drop` below its centre. */
export function drawVariableTags({ pen, picture, layout, palette }: Drawing, drop: number): void {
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
