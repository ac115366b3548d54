// The contours of a search over terrain: lines of equal cost so far, which crowd together where the ground is dear.
import { group, max, tickStep } from 'd3-array';
import { NO_CELL, UNREACHED } from '../../graph/graph';
import { FOUND } from '../../run/board';
import { bandOf, contoursOf, type Relief } from '../geometry/contours';
import type { FloorColour } from '../marks/floor-colours';
import { terrainAt } from '../marks/ground';
import { roundedBox, smoothLine } from '../pens/outlines';
import { fromPixel, mix, toPixel, type Palette } from '../pens/palette';
import type { Bitmap } from '../pens/pen';
import { searchOf, type Picture } from '../picture';
import { numberSizeInCells } from './detail';
import { labelMeasure } from './labels';
import type { GridDrawing, GridLayout } from './layout';

/** The mean gap between two contours is at least this, in pixels and in cells. */
const GAP_CSS_PX = { curves: 44, pixels: 70 };
const GAP_IN_CELLS = 2.6;
/** With more cells in view, contours are written into the bitmap, since curves would drop frames. */
const MAX_CELLS_WITH_CURVES = 20_000;
const OPACITY = 0.55;

export const contourColour = ({ contour }: Palette): string =>
  contour + Math.round(255 * OPACITY).toString(16);

/** The cost from one contour to the next, or 0 where there are none. It holds still while the search plays. */
export function contourInterval({ frame, scale, annotations }: Picture, layout: GridLayout): number {
  const terrain = terrainAt(frame);
  if (!terrain || annotations || scale === 0 || !frame.board.hasDistances) return 0;
  const search = searchOf(frame);
  // The depths of a walk say nothing of how far a cell is.
  if (!search?.list || search.list.isPath) return 0;
  const { geometry, size, ratio } = layout;
  const gap = Math.max(GAP_IN_CELLS, (GAP_CSS_PX[hasCurves(layout) ? 'curves' : 'pixels'] * ratio) / size);
  const count = Math.max(4, (geometry.width + geometry.height) / gap);
  const interval = tickStep(0, scale, count);
  if (search.numbers !== 'cost') return Math.max(1, interval);
  // A finer interval would only draw the same line several times over in each dear cell.
  const dearestExamined = max(terrain.costs.filter((cost) => cost <= scale)) ?? 0;
  const finest = Math.min(dearestExamined / 2, scale / 4);
  return interval < finest ? tickStep(0, finest, 1) : interval;
}

/** Only of the cells that are examined, since the cost of one that waits may yet fall. */
function reliefOf({ frame: { board } }: Picture): Relief {
  const { flags, distance, walls } = board;
  return {
    heightOf: (cell) => (flags[cell] & FOUND ? UNREACHED : distance[cell]),
    isJoined: (cell, side, next) =>
      walls.isOpen(cell, side) && board.isFromGoal(cell) === board.isFromGoal(next),
  };
}

function hasCurves({ view, detail }: GridLayout): boolean {
  return detail === 'drawing' || view.width * view.height <= MAX_CELLS_WITH_CURVES;
}

/** A patch of floor under each label, since a number with a line through it reads as one that was lowered. */
function clearLabels(drawing: GridDrawing, floorOf: FloorColour): void {
  const { pen, picture, layout } = drawing;
  const sizeOf = labelMeasure(drawing);
  const labelled = layout.cellsInView().filter((cell) => picture.frame.board.distance[cell] !== UNREACHED);
  for (const [floor, cells] of group(labelled, floorOf)) {
    const patches = cells.map((cell) => {
      const { width, height } = sizeOf(cell);
      return roundedBox(layout.centre(cell), Math.min(width, layout.size - layout.wall), height, 0.3);
    });
    pen.shape(patches.join(''), { fill: fromPixel(floor) });
  }
}

export function drawContours(drawing: GridDrawing, floorOf: FloorColour): void {
  const { pen, picture, layout, palette } = drawing;
  const interval = contourInterval(picture, layout);
  if (interval === 0 || !hasCurves(layout)) return;
  // The lines keep clear of the numbers in the middles of the cells.
  const hasLabels = numberSizeInCells(picture, layout) > 0;
  const spread = hasLabels ? 0.3 : 1;
  const outline = contoursOf(layout.geometry, layout.cellsInView(), reliefOf(picture), interval, spread)
    .map(({ points }) => points.map((point) => layout.place(point)))
    .map((points) => smoothLine(points, layout.detail === 'drawing' ? 0.5 : 0))
    .join('');
  // Shades may change from each cell to the next, and a fine line would be lost among them.
  const least = terrainAt(picture.frame)?.isNamed ? 1 : 1.7;
  const width = Math.max(least * layout.ratio, Math.min(2 * layout.ratio, layout.size / 18));
  pen.shape(outline, { stroke: contourColour(palette), width });
  if (hasLabels) clearLabels(drawing, floorOf);
}

/**
 * Where there are too many cells for curves, marks each pixel that is in another band than the one above it or on its
 * left. `cellsInRow` gives the cell under each pixel of a row, or nothing where they are those of the row above.
 */
export function paintContours(
  { picture, layout, palette }: GridDrawing,
  { pixels, width, height }: Bitmap,
  cellsInRow: (y: number) => Int32Array | undefined,
): void {
  const interval = contourInterval(picture, layout);
  if (interval === 0 || hasCurves(layout)) return;
  const { heightOf } = reliefOf(picture);
  const colour = toPixel(palette.contour);
  const above = new Int32Array(width).fill(-1);
  /** Where the band changes along the last row. */
  let changes: number[] = [];
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    const cells = cellsInRow(y);
    if (cells) {
      changes = [];
      for (let x = 0, cell = NO_CELL, band = -1; x < width; x++) {
        const left = band;
        if (cells[x] !== cell) {
          cell = cells[x];
          band = cell === NO_CELL ? -1 : bandOf(heightOf(cell), interval);
        }
        if (band !== left && band >= 0 && left >= 0) changes.push(x);
        else if (band !== above[x] && band >= 0 && above[x] >= 0) row[x] = mix(row[x], colour, OPACITY);
        above[x] = band;
      }
    }
    for (const x of changes) row[x] = mix(row[x], colour, OPACITY);
  }
}
