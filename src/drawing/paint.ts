import { finish, inPieces, type Job } from '../graph/job';
import { SquareGrid } from '../maze/square-grid';
import type { Layout } from './geometry/layout';
import { GraphPainter } from './graph/painter';
import { isDrawnAsGraph } from './graph/sizes';
import { bitmapOf } from './grid/bitmap';
import { drawInnerWalls, drawMarkedWall, drawOuterWall } from './grid/board-walls';
import { drawCoordinates } from './grid/coordinates';
import { drawTints } from './grid/costs';
import { drawFloors, floorColours, waitingFloor } from './grid/floors';
import { Overlay } from './grid/overlay';
import { drawRooms, hasRooms, routesOf } from './grid/rooms';
import { tiledBitmapOf } from './grid/tiled-bitmap';
import { drawUnfolding } from './grid/unfolding';
import type { Palette } from './pens/palette';
import type { Pen } from './pens/pen';
import { AT_REST, showsCosts, type Motion, type Picture } from './picture';

/** A close look at a large maze plays fast, and more rounded walls than this would cost it frames. */
const MOST_ZOOMED_CELLS_DRAWN = 500;
/** A larger bitmap, as in an exported picture, is made in bands of about so many pixels. */
const BAND = 1_000_000;

function* paintingMaze(pen: Pen, picture: Picture, layout: Layout, palette: Palette, motion: Motion): Job {
  if (motion.unfolding !== undefined) return drawUnfolding(pen, picture, layout, palette, motion.unfolding);
  if (isDrawnAsGraph(picture, layout)) return new GraphPainter(pen, picture, layout, palette, motion).draw();
  const { view, size } = layout;
  const isThread = picture.frame.span.algorithm.list?.isPath;
  const isDrawing = layout.detail === 'drawing';
  const inRooms = hasRooms(picture, layout);
  const listed = !isDrawing
    ? waitingFloor(picture, palette)
    : isThread
      ? palette.lit
      : inRooms
        ? palette.waiting
        : palette.card;
  const floorOf = floorColours(picture, palette, listed, !isDrawing);

  // A bitmap of any other shape is slow to begin, and a moving view begins one again and again.
  const isCrowded =
    layout.grid instanceof SquareGrid &&
    layout.isZoomed &&
    view.width * view.height > MOST_ZOOMED_CELLS_DRAWN;
  if (inRooms) drawRooms(pen, picture, layout, palette, floorOf, routesOf(picture, palette));
  else if (isDrawing && !isCrowded) {
    drawFloors(pen, layout, floorOf);
    if (showsCosts(picture.frame)) drawTints(pen, picture, layout, palette);
    if (picture.walls) drawInnerWalls(pen, picture, layout, palette, motion);
  } else {
    // Cells of less than a whole pixel cannot be cut apart.
    const rows = layout.detail === 'field' ? view.height : Math.ceil(BAND / (view.width * size * size));
    const paintBand = (from: number, to: number): void => {
      const band = { ...view, y: view.y + from, height: to - from };
      pen.bitmap(
        (layout.grid instanceof SquareGrid ? bitmapOf : tiledBitmapOf)(
          picture,
          layout,
          palette,
          floorOf,
          band,
        ),
        layout.place(band),
      );
    };
    yield* inPieces(view.height, paintBand, rows);
    if (isDrawing && showsCosts(picture.frame)) drawTints(pen, picture, layout, palette);
  }
  if (!inRooms) drawOuterWall(pen, picture, layout, palette);
  if (picture.pointedWall)
    drawMarkedWall(
      pen,
      picture,
      picture.pointedWall,
      layout,
      picture.wall ? palette.muted : palette.focus,
      palette.card,
    );
  if (picture.wall) drawMarkedWall(pen, picture, picture.wall, layout, palette.focus, palette.card);
  new Overlay(pen, picture, layout, palette, motion).draw(floorOf);
}

/** For a layout that is not zoomed. */
export function* painting(pen: Pen, picture: Picture, layout: Layout, palette: Palette): Job {
  if (layout.labelSize > 0) drawCoordinates(pen, layout, palette.muted);
  yield* paintingMaze(pen, picture, layout, palette, AT_REST);
}

export function paint(pen: Pen, picture: Picture, layout: Layout, palette: Palette, motion: Motion): void {
  if (layout.labelSize > 0) drawCoordinates(pen, layout, palette.muted);
  const draw = (): void => finish(paintingMaze(pen, picture, layout, palette, motion));
  if (!layout.isZoomed || !pen.within) return draw();
  // Wide enough for the outer wall, which stands half outside the maze.
  const { room, wall } = layout;
  pen.within(
    { x: room.x - wall, y: room.y - wall, width: room.width + 2 * wall, height: room.height + 2 * wall },
    draw,
  );
}
