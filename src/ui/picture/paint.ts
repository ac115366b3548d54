import { bitmapOf } from './bitmap';
import { drawCoordinates } from './coordinates';
import { floorColours } from './floors';
import type { Layout } from './layout';
import { Overlay } from './overlay';
import { fromPixel, type Palette } from './palette';
import { Pen } from './pen';
import type { Motion, Picture } from './picture';
import { drawPointedWall, fallingWall, innerWalls, outerWall } from './walls';

export function paint(
  context: CanvasRenderingContext2D,
  picture: Picture,
  layout: Layout,
  palette: Palette,
  motion: Motion,
): void {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  const pen = new Pen(context, layout.turns);
  const { grid, size, wall } = layout;
  const isThread = picture.frame.span.algorithm.list?.isPath;
  const floorOf = floorColours(picture, palette, isThread ? palette.lit : palette.card);

  if (layout.detail === 'drawing') {
    for (let cell = 0; cell < grid.size; cell++) {
      pen.rectangle(layout.corner(cell), size, size, fromPixel(floorOf(cell)));
    }
    const { solid, faint } = innerWalls(picture, layout);
    pen.shape(faint, { stroke: palette.edge, width: wall > 2 ? 2 - (wall % 2) : wall });
    pen.shape(solid + fallingWall(picture, layout, motion.progress), { stroke: palette.ink, width: wall });
  } else {
    context.putImageData(bitmapOf(picture, layout, palette), layout.left, layout.top);
  }
  pen.shape(outerWall(picture, layout), { stroke: palette.ink, width: wall });
  if (picture.wall) drawPointedWall(pen, picture, picture.wall, layout, palette);
  if (layout.labelSize > 0) drawCoordinates(pen, layout, palette.muted);
  new Overlay(pen, picture, layout, palette, motion).draw(floorOf);
}
