import { bitmapOf } from './bitmap';
import { drawCoordinates } from './coordinates';
import { floorColours } from './floors';
import type { Layout } from './layout';
import { Overlay } from './overlay';
import { fromPixel, type Palette } from './palette';
import type { Pen } from './pen';
import type { Motion, Picture } from './picture';
import { drawPointedWall, fallingWall, innerWalls, outerWall } from './walls';

export function paint(pen: Pen, picture: Picture, layout: Layout, palette: Palette, motion: Motion): void {
  const { grid, size, wall } = layout;
  const isThread = picture.frame.span.algorithm.list?.isPath;
  const floorOf = floorColours(picture, palette, isThread ? palette.lit : palette.card);

  if (layout.detail === 'drawing') {
    for (let cell = 0; cell < grid.size; cell++) {
      pen.rectangle(layout.corner(cell), size, size, fromPixel(floorOf(cell)));
    }
    const { solid, faint, open } = innerWalls(picture, layout);
    // A drawn maze may have wide open spaces, in which the cells could not otherwise be told apart.
    if (picture.frame.timeline.setup.drawn)
      pen.shape(open, { stroke: `${palette.ink}22`, width: 2 - (wall % 2) });
    pen.shape(faint, { stroke: palette.edge, width: wall > 2 ? 2 - (wall % 2) : wall });
    pen.shape(solid + fallingWall(picture, layout, motion.progress), { stroke: palette.ink, width: wall });
  } else {
    pen.bitmap(bitmapOf(picture, layout, palette), layout.corner(0));
  }
  pen.shape(outerWall(picture, layout), { stroke: palette.ink, width: wall });
  if (picture.wall) drawPointedWall(pen, picture, picture.wall, layout, palette);
  if (layout.labelSize > 0) drawCoordinates(pen, layout, palette.muted);
  new Overlay(pen, picture, layout, palette, motion).draw(floorOf);
}
