import type { Cell } from '../../graph/graph';
import { inPieces, type Job } from '../../graph/job';
import type { Drawing } from '../drawing';
import type { Box } from '../geometry/boxes';
import { floorColours, waitingFloor } from '../marks/floor-colours';
import type { Bitmap } from '../pens/pen';
import { showsCosts } from '../picture';
import { drawAsGraph, showsAsGraph } from './as-graph';
import { drawInnerWalls, drawMarkedWall, drawOuterWall } from './board-walls';
import { drawTints } from './costs';
import { drawFloors } from './floors';
import type { GridLayout } from './layout';
import { Overlay } from './overlay';
import { drawRooms, hasRooms } from './rooms';
import { drawUnfolding } from './unfolding';

/** A larger bitmap, as in an exported picture, is made in bands of about so many pixels. */
const BAND = 1_000_000;

/** How a tiling is written straight into pixels. */
export interface Rasterizer {
  bitmapOf(drawing: Drawing<GridLayout>, floorOf: (cell: Cell) => number, view: Box): Bitmap;
  /** A zoomed view of more cells is a bitmap, however large they are. */
  mostZoomedCellsDrawn: number;
}

/** The floor of a cell that is on the algorithm's list. */
function listedFloor({ picture, layout, palette }: Drawing<GridLayout>): string {
  if (layout.detail !== 'drawing') return waitingFloor(picture, palette);
  if (picture.frame.span.algorithm.list?.isPath) return palette.lit;
  return hasRooms(picture, layout) ? palette.waiting : palette.card;
}

/** The floors, the costs' tints and the walls. */
function* paintingCells(
  drawing: Drawing<GridLayout>,
  floorOf: (cell: Cell) => number,
  rasterizer: Rasterizer,
): Job {
  const { pen, picture, layout } = drawing;
  const { view, size, detail } = layout;
  const isCrowded = layout.isZoomed && view.width * view.height > rasterizer.mostZoomedCellsDrawn;
  const isBitmap = detail !== 'drawing' || isCrowded;
  const paintBand = (from: number, to: number): void => {
    const band = { ...view, y: view.y + from, height: to - from };
    pen.bitmap(rasterizer.bitmapOf(drawing, floorOf, band), layout.place(band));
  };
  // Cells of less than a whole pixel cannot be cut into bands.
  const bandRows = detail === 'field' ? view.height : Math.ceil(BAND / (view.width * size * size));

  if (isBitmap) yield* inPieces(view.height, paintBand, bandRows);
  else drawFloors(drawing, floorOf);
  if (detail === 'drawing' && showsCosts(picture.frame)) drawTints(drawing);
  if (!isBitmap && picture.walls) drawInnerWalls(drawing);
  drawOuterWall(drawing);
}

export function* paintingMaze(drawing: Drawing<GridLayout>, rasterizer: Rasterizer): Job {
  const { picture, layout, palette, motion } = drawing;
  if (motion.unfolding !== undefined) return drawUnfolding(drawing, motion.unfolding);
  if (showsAsGraph(picture, layout)) return drawAsGraph(drawing);
  const { board, timeline } = picture.frame;
  const floorOf = floorColours(picture, palette, listedFloor(drawing), {
    showsCrowd: layout.detail !== 'drawing',
    isBlocked: timeline.setup.drawn ? (cell) => board.walls.isBlocked(cell) : undefined,
  });
  if (hasRooms(picture, layout)) drawRooms(drawing, floorOf);
  else yield* paintingCells(drawing, floorOf, rasterizer);
  if (picture.pointedWall)
    drawMarkedWall(drawing, picture.pointedWall, picture.wall ? palette.muted : palette.focus);
  if (picture.wall) drawMarkedWall(drawing, picture.wall, palette.focus);
  new Overlay(drawing).draw(floorOf);
}
