import { max, sum } from 'd3-array';
import { UNREACHED, type Cell } from '../../graph/graph';
import type { Size } from '../geometry/boxes';
import type { FloorColour } from '../marks/floor-colours';
import { drawLabelLines, labelLines, minLegibleSize } from '../marks/numbers';
import { showsTree } from '../marks/tree';
import { textColourOn } from '../pens/palette';
import { textWidth } from '../pens/font';
import { costTagSize, hasRooms, labelDecimals, numberSizeInCells, ROOM } from './detail';
import type { GridDrawing } from './layout';

const MIN_ANNOTATION_CSS_PX = 9;
/** The share of a cell that its label may fill. */
const LABEL_ROOM = 0.74;

/** The text colour, and any letter, for the topmost symbol in a cell. */
export interface CellText {
  ink: string;
  letter?: string;
  /** Whether a line runs where its number would be. */
  isCovered?: boolean;
}

type CellTexts = ReadonlyMap<Cell, CellText>;

/** The side of the square that a label may fill in a plain cell. */
function labelRoom({ picture, layout }: GridDrawing): number {
  return LABEL_ROOM * layout.size - costTagSize(picture, layout) / 2;
}

/** Gives the size of a labelled cell's text, with a small margin, where cells are not rooms. */
export function labelMeasure(drawing: GridDrawing): (cell: Cell) => Size {
  const { picture, layout, palette } = drawing;
  const style = { size: numberSizeInCells(picture, layout), colour: palette.ink };
  const decimals = labelDecimals(picture, layout);
  const room = labelRoom(drawing);
  return (cell) => {
    const lines = labelLines(drawing, cell, style, room, decimals);
    return {
      width: (max(lines, (line) => textWidth(line.text, line.style.size)) ?? 0) + 0.2 * style.size,
      height: sum(lines, (line) => line.style.size) + 0.1 * style.size,
    };
  };
}

function drawSetNumbers({ pen, picture, layout, palette }: GridDrawing, texts: CellTexts): void {
  const { board } = picture.frame;
  const size = layout.size * Math.min(0.28, 1.1 / String(layout.grid.size).length);
  // A spanning tree's own lines show its sets.
  if (!board.sets || showsTree(picture.frame) || !picture.numbers || size < minLegibleSize(layout)) return;
  for (const cell of layout.cellsInView()) {
    if (!board.isCarved(cell) || texts.get(cell)?.letter) continue;
    const colour = texts.get(cell)?.ink ?? palette.ink;
    pen.text(String(board.sets.root(cell) + 1), layout.centre(cell), { size, colour, weight: 500 });
  }
}

/** The numbers in the cells, and the letters on the markers. */
export function drawLabels(
  drawing: GridDrawing,
  texts: CellTexts,
  floorOf: FloorColour,
  inRooms: boolean,
): void {
  const { pen, picture, layout, palette } = drawing;
  const size = numberSizeInCells(picture, layout, inRooms);
  const { hasTerrain } = picture.frame.timeline.plan.moves;
  const decimals = labelDecimals(picture, layout, inRooms);
  const room = inRooms ? ROOM * layout.size : labelRoom(drawing);
  for (const cell of size > 0 ? layout.cellsInView() : []) {
    if (picture.frame.board.distance[cell] === UNREACHED) continue;
    if (texts.get(cell)?.letter || texts.get(cell)?.isCovered) continue;
    const colour = texts.get(cell)?.ink ?? textColourOn(floorOf(cell), palette);
    // On terrain, the plain labels stand back from the ground and its contours.
    const weight = hasTerrain && !texts.has(cell) ? 480 : undefined;
    drawLabelLines(drawing, labelLines(drawing, cell, { size, colour, weight }, room, decimals));
  }
  drawSetNumbers(drawing, texts);

  const letterSize = Math.max(
    inRooms ? 0.24 * layout.size : 0.36 * layout.contentSize,
    11 * layout.ratio,
    layout.minTextSize,
  );
  if (letterSize > 0.6 * layout.markerSize) return;
  for (const [cell, { letter, ink }] of texts) {
    if (letter) pen.text(letter, layout.centre(cell), { size: letterSize, colour: ink, weight: 700 });
  }
}

/** The values of a learner's table, each in its cell. */
export function drawAnnotationLabels(
  { pen, picture, layout }: GridDrawing,
  inkAt: (cell: Cell) => string,
): void {
  const { annotations } = picture;
  if (!annotations) return;
  const room = layout.size * (hasRooms(picture, layout) ? 0.75 : 1);
  for (const cell of layout.detail === 'drawing' ? layout.cellsInView() : []) {
    const label = annotations.labels.get(cell);
    const size = room * Math.min(room < 32 * layout.ratio ? 0.5 : 0.36, 1 / (label?.length ?? 1));
    // Small and slanted, so as not to pass for a distance.
    const tile = picture.markers.some((marker) => marker.cell === cell)
      ? undefined
      : annotations.tiles?.get(cell);
    const tileSize = room * Math.min(room < 32 * layout.ratio ? 0.45 : 0.27, 1 / (tile?.length ?? 1));
    if (label && size >= MIN_ANNOTATION_CSS_PX * layout.ratio)
      pen.text(label, layout.centre(cell), { size, colour: inkAt(cell) });
    else if (!label && tile && tileSize >= MIN_ANNOTATION_CSS_PX * layout.ratio)
      pen.text(tile, layout.centre(cell), {
        size: tileSize,
        colour: inkAt(cell),
        weight: 400,
        isSlanted: true,
      });
  }
}
