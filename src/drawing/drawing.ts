import type { Layout } from './geometry/layout';
import type { Palette } from './pens/palette';
import type { Pen } from './pens/pen';
import type { Motion, Picture } from './picture';

/** Everything that painting one frame needs. */
export interface Drawing<KindOfLayout extends Layout = Layout> {
  pen: Pen;
  picture: Picture;
  layout: KindOfLayout;
  palette: Palette;
  motion: Motion;
}

/** Clips what `draw` draws to the room of a zoomed picture. */
export function clipped(pen: Pen, { room, overhang, isZoomed }: Layout, draw: () => void): void {
  if (!isZoomed || !pen.within) return draw();
  const { x, y, width, height } = room;
  pen.within(
    { x: x - overhang, y: y - overhang, width: width + 2 * overhang, height: height + 2 * overhang },
    draw,
  );
}
