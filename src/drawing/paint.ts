import { finish, inPieces, type Job } from '../maze/job';
import { bitmapOf } from './bitmap';
import { drawInnerWalls, drawMarkedWall, drawOuterWall } from './board-walls';
import { drawCoordinates } from './coordinates';
import { drawTints } from './costs';
import { floorColours, waitingFloor } from './floors';
import type { Layout } from './layout';
import { Overlay } from './overlay';
import { fromPixel, type Palette } from './palette';
import type { Pen } from './pen';
import { AT_REST, pathColour, showsCosts, type Motion, type Picture } from './picture';
import { drawRooms, hasRooms, type Outlined } from './rooms';

/** A close look at a large maze plays fast, and more rounded walls than this would cost it frames. */
const MOST_ZOOMED_CELLS_DRAWN = 500;
/** A larger bitmap, as in an exported picture, is made in bands of about so many pixels. */
const BAND = 1_000_000;

/** The lowest first. */
function routesOf(picture: Picture, palette: Palette): Outlined[] {
  const { board, span } = picture.frame;
  return [
    { cells: span.algorithm.list?.isPath ? board.list.view() : [], colour: palette['waiting-edge'] },
    { cells: picture.best, colour: palette.start, isDotted: true },
    { cells: picture.annotations?.thread ?? [], colour: palette['waiting-edge'] },
    ...(picture.annotations?.lines ?? []).map((cells) => ({ cells, colour: palette.goal })),
    { cells: board.path.view(), colour: palette[pathColour(picture)] },
    { cells: picture.route, colour: palette.focus },
  ];
}

function* paintingMaze(pen: Pen, picture: Picture, layout: Layout, palette: Palette, motion: Motion): Job {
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

  const isCrowded = layout.isZoomed && view.width * view.height > MOST_ZOOMED_CELLS_DRAWN;
  if (inRooms) drawRooms(pen, picture, layout, palette, floorOf, routesOf(picture, palette));
  else if (!layout.geometry.hasBitmap || (isDrawing && !isCrowded)) {
    for (const cell of layout.cellsInView()) pen.tile(layout.corners(cell), fromPixel(floorOf(cell)));
    if (showsCosts(picture.frame)) drawTints(pen, picture, layout, palette);
    if (picture.walls) drawInnerWalls(pen, picture, layout, palette, motion);
  } else {
    // Cells of less than a whole pixel cannot be cut apart.
    const rows = layout.detail === 'field' ? view.height : Math.ceil(BAND / (view.width * size * size));
    const paintBand = (from: number, to: number): void => {
      const band = { ...view, y: view.y + from, height: to - from };
      pen.bitmap(bitmapOf(picture, layout, palette, floorOf, band), layout.place(band));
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
