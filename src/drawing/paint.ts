import { bitmapOf } from './bitmap';
import { drawCoordinates } from './coordinates';
import { floorColours } from './floors';
import type { Layout } from './layout';
import { Overlay } from './overlay';
import { fromPixel, type Palette } from './palette';
import type { Pen } from './pen';
import type { Motion, Picture } from './picture';
import { drawPointedWall, fallingWall, innerWalls, outerWall } from './walls';

/** A close look at a large maze plays fast, and more rounded walls than this would cost it frames. */
const MOST_ZOOMED_CELLS_DRAWN = 500;

function paintMaze(pen: Pen, picture: Picture, layout: Layout, palette: Palette, motion: Motion): void {
  const { grid, size, wall, view } = layout;
  const isThread = picture.frame.span.algorithm.list?.isPath;
  const isDrawing = layout.detail === 'drawing';
  // A small cell has no room for a symbol, so its floor stands out by itself, in greyscale too.
  const [near, far] = isThread ? [palette.lit, palette.ember] : [palette.card, palette['waiting-edge']];
  const floorOf = floorColours(picture, palette, isDrawing ? near : far);

  if (isDrawing && !(layout.isZoomed && view.rows * view.cols > MOST_ZOOMED_CELLS_DRAWN)) {
    for (const cell of layout.cellsInView())
      pen.rectangle(layout.corner(cell), size, size, fromPixel(floorOf(cell)));
    const { solid, faint, open } = innerWalls(picture, layout);
    // A drawn maze may have wide open spaces, in which the cells could not otherwise be told apart.
    if (picture.frame.timeline.setup.drawn)
      pen.shape(open, { stroke: `${palette.ink}22`, width: 2 - (wall % 2) });
    pen.shape(faint, { stroke: palette.edge, width: wall > 2 ? 2 - (wall % 2) : wall });
    pen.shape(solid + fallingWall(picture, layout, motion.progress), { stroke: palette.ink, width: wall });
  } else {
    pen.bitmap(bitmapOf(picture, layout, palette, floorOf), layout.corner(grid.cellAt(view.row, view.col)));
  }
  pen.shape(outerWall(picture, layout), { stroke: palette.ink, width: wall });
  if (picture.wall) drawPointedWall(pen, picture, picture.wall, layout, palette);
  new Overlay(pen, picture, layout, palette, motion).draw(floorOf);
}

export function paint(pen: Pen, picture: Picture, layout: Layout, palette: Palette, motion: Motion): void {
  if (layout.labelSize > 0) drawCoordinates(pen, layout, palette.muted);
  const draw = (): void => paintMaze(pen, picture, layout, palette, motion);
  if (!layout.isZoomed || !pen.within) return draw();
  // Wide enough for the outer wall, which stands half outside the maze.
  const { room, wall } = layout;
  pen.within(
    { x: room.x - wall, y: room.y - wall, width: room.width + 2 * wall, height: room.height + 2 * wall },
    draw,
  );
}
