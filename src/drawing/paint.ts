import { finish, type Job } from '../graph/job';
import { clipped, type Drawing } from './drawing';
import type { Layout } from './geometry/layout';
import { kindAt } from './kinds';
import type { Palette } from './pens/palette';
import type { Pen } from './pens/pen';
import { AT_REST, type Picture } from './picture';

/** Paints a whole still picture, as for an image file. The layout must not be zoomed. */
export function* paintPicture(pen: Pen, picture: Picture, layout: Layout, palette: Palette): Job {
  const kind = kindAt(picture.frame);
  kind.backdropOf(layout, palette)?.paint(pen);
  yield* kind.paintInSlices({ pen, picture, layout, palette, motion: AT_REST });
}

/** Paints one frame at once, without its backdrop. */
export function paintFrame(drawing: Drawing): void {
  const { pen, picture, layout } = drawing;
  clipped(pen, layout, () => finish(kindAt(picture.frame).paintInSlices(drawing)));
}
