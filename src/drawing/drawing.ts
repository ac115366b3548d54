import type { Layout } from './geometry/layout';
import type { Palette } from './pens/palette';
import type { Pen } from './pens/pen';
import type { Motion, Picture } from './picture';

/** One frame being drawn: what is shown, where, and with what. */
export interface Drawing<Laid extends Layout = Layout> {
  pen: Pen;
  picture: Picture;
  layout: Laid;
  palette: Palette;
  motion: Motion;
}

/** Keeps what `draw` draws within the room of a zoomed picture. */
export function clipped(pen: Pen, { room, overhang, isZoomed }: Layout, draw: () => void): void {
  if (!isZoomed || !pen.within) return draw();
  const { x, y, width, height } = room;
  pen.within(
    { x: x - overhang, y: y - overhang, width: width + 2 * overhang, height: height + 2 * overhang },
    draw,
  );
}
