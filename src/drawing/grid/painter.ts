import { group } from 'd3-array';
import { inSlices, type Job } from '../../graph/job';
import { traceCell, traceWalls, wallBetween } from '../geometry/walls';
import { floorColours, waitingFloor, type FloorColour } from '../marks/floor-colours';
import { terrainAt } from '../marks/ground';
import { fromPixel } from '../pens/palette';
import { showsPassageCosts } from '../picture';
import { drawAsGraph, showsAsGraph } from './as-graph';
import { squareBitmapOf } from './bitmap';
import { drawInnerWalls, drawMarkedWall, drawOuterWall } from './board-walls';
import { drawGroundSigns } from './cell-costs';
import { drawContours } from './contours';
import { drawTints } from './costs';
import { costTagSize, hasRooms } from './detail';
import { drawLabels } from './labels';
import type { GridDrawing } from './layout';
import { Overlay } from './overlay';
import { drawRooms, morphProportions } from './rooms';
import { tiledBitmapOf } from './tiled-bitmap';

/** A larger bitmap, as in an exported picture, is made in bands of about this many pixels. */
const BAND_PIXELS = 1_000_000;
/**
 * A zoomed view of more squares is a bitmap, since drawing their walls would drop frames. Other tilings are always
 * drawn: their bitmap is slow to set up, which a moving view would do at every frame.
 */
const MAX_ZOOMED_SQUARES_DRAWN = 500;

/** The floor colour of a cell on the algorithm's list. */
function listedFloor({ picture, layout, palette }: GridDrawing): string | undefined {
  if (layout.detail !== 'drawing') return waitingFloor(picture, palette);
  if (terrainAt(picture.frame)) return undefined;
  if (picture.frame.span.algorithm.list?.isPath) return palette.lit;
  return hasRooms(picture, layout) ? palette.waiting : palette.card;
}

function drawFloors({ pen, layout }: GridDrawing, floorOf: FloorColour): void {
  if (!layout.isRound) {
    for (const cell of layout.cellsInView())
      pen.tile(layout.centre(cell), layout.size, fromPixel(floorOf(cell)));
    return;
  }
  // One shape for each colour is quicker than one for each cell.
  const floors = group(layout.cellsInView(), floorOf);
  const { grid } = layout;
  for (const [floor, cells] of floors) {
    const colour = fromPixel(floor);
    pen.shape(cells.map((cell) => traceCell(layout, cell)).join(''), { fill: colour });
    // Where two colours meet, the page would show through as a seam.
    const seams = cells.flatMap((cell) =>
      grid
        .neighbours(cell)
        .filter((next) => next > cell && floorOf(next) !== floor)
        .map((next) => wallBetween(grid, cell, next)),
    );
    pen.shape(traceWalls(layout, seams), { stroke: colour });
  }
}

/** The floors, what lies flat on them, and the walls. */
function* paintCells(drawing: GridDrawing, floorOf: FloorColour): Job {
  const { pen, picture, layout } = drawing;
  const { view, size, detail } = layout;
  const isCrowded =
    layout.isRectangle && layout.isZoomed && view.width * view.height > MAX_ZOOMED_SQUARES_DRAWN;
  const isBitmap = detail !== 'drawing' || isCrowded;
  const bitmapOf = layout.isRectangle ? squareBitmapOf : tiledBitmapOf;
  const paintBand = (from: number, to: number): void => {
    const band = { ...view, y: view.y + from, height: to - from };
    pen.bitmap(bitmapOf(drawing, floorOf, band), layout.place(band));
  };
  // Cells of less than a whole pixel cannot be cut into bands.
  const bandRows = detail === 'field' ? view.height : Math.ceil(BAND_PIXELS / (view.width * size * size));

  if (isBitmap) yield* inSlices(view.height, paintBand, bandRows);
  else drawFloors(drawing, floorOf);
  if (detail === 'drawing' && showsPassageCosts(picture.frame) && costTagSize(picture, layout) === 0)
    drawTints(drawing);
  drawContours(drawing, floorOf);
  drawGroundSigns(drawing);
  if (!isBitmap && picture.walls) drawInnerWalls(drawing);
  drawOuterWall(drawing);
}

/** A frame of the animation from cells, through rooms, to a graph. */
function drawMorph(drawing: GridDrawing, stage: number): void {
  const { picture, layout, palette } = drawing;
  const floorOf = floorColours(picture, palette, palette.waiting);
  drawRooms(drawing, floorOf, morphProportions(stage));
  drawLabels(drawing, new Map(), floorOf, hasRooms({ ...picture, wantsRooms: true }, layout));
}

export function* paintMaze(drawing: GridDrawing): Job {
  const { picture, layout, palette, motion } = drawing;
  if (motion.morph !== undefined) return drawMorph(drawing, motion.morph);
  if (showsAsGraph(picture, layout)) return drawAsGraph(drawing);
  const { board, timeline } = picture.frame;
  const floorOf = floorColours(picture, palette, listedFloor(drawing), {
    showsManyGoals: layout.detail !== 'drawing',
    isBlocked: timeline.setup.drawn ? (cell) => board.walls.isBlocked(cell) : undefined,
  });
  if (hasRooms(picture, layout)) drawRooms(drawing, floorOf);
  else yield* paintCells(drawing, floorOf);
  if (picture.pointedWall)
    drawMarkedWall(drawing, picture.pointedWall, picture.wall ? palette.muted : palette.focus);
  if (picture.wall) drawMarkedWall(drawing, picture.wall, palette.focus);
  new Overlay(drawing).draw(floorOf);
}
