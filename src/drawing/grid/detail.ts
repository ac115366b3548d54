// What a maze has room to draw. As its cells shrink, the arrows go first. Then the outlined route becomes one clean
// line, in place of the numbers on it. Costs become tints, and last the numbers go.
import { decimalChoices, digitsOf, minLegibleSize, MIN_NUMBER_CSS_PX } from '../marks/numbers';
import { showsParents } from '../marks/routes';
import { showsTree } from '../marks/tree';
import { DIGIT_WIDTH } from '../pens/font';
import { showsPassageCosts, type Picture } from '../picture';
import { FULL_DETAIL_CSS_PX, type GridLayout } from './layout';

/** The least room in a cell for each mark, in CSS pixels. */
const LEAST_ROOM = {
  arrows: FULL_DETAIL_CSS_PX,
  outlinedRoute: 36,
  costTags: 36,
  numbers: 26,
  eachDigit: 11,
  ringLines: 17,
  /** In a maze of few cells. */
  fewCostTags: 26,
  /** With the numbers turned off, or where a program draws them. */
  arrowsAlone: 20,
};
/** A maze with so few cells is read number by number, so it keeps its numbers while they are legible. */
export const FEW_CELLS = 100;

/** A room's side, as a share of a cell. */
export const ROOM = 0.6;
/** In a smaller cell, the cost in a corridor could not be read. */
export const MIN_ROOM_CELL_CSS_PX = 36;
/** The width of a tag of one digit, as a share of its text's size. */
export const TAG_WIDTH = 0.75;

/** A hexagon, a triangle or a piece of a ring holds less than a square of its size. */
const roomIn = ({ size, ratio, geometry }: GridLayout): number => (size * geometry.symbolScale) / ratio;

/** The size of the costs that stand on tags between cells, or 0 where there are no tags. */
export function costTagSize(
  picture: Picture,
  layout: GridLayout,
  isRoom = hasRooms(picture, layout),
): number {
  // A spanning tree marks the passages itself.
  if (isRoom || !showsPassageCosts(picture.frame) || showsTree(picture.frame)) return 0;
  const size = Math.max(layout.minTextSize, Math.min(0.34 * layout.size, 13 * layout.ratio));
  const needed = LEAST_ROOM[layout.grid.size > FEW_CELLS ? 'costTags' : 'fewCostTags'];
  return roomIn(layout) >= needed && layout.size >= 2.1 * size ? size : 0;
}

function sizeForDigits(digits: number, picture: Picture, layout: GridLayout, isRoom: boolean): number {
  const needed = Math.max(LEAST_ROOM.numbers, LEAST_ROOM.eachDigit * digits);
  if (digits === 0 || (layout.grid.size > FEW_CELLS && roomIn(layout) < needed)) return 0;
  // In a small cell a number takes a greater share, to stay near 12 pixels.
  const share = Math.max(0.38, Math.min(0.5, (12 * layout.ratio) / layout.size));
  const usual =
    (isRoom ? layout.size : layout.contentSize) *
    (isRoom ? Math.min(0.29, 0.66 / digits) : Math.min(share, Math.max(0.92, 2.25 * share) / digits));
  const tag = TAG_WIDTH * costTagSize(picture, layout, isRoom);
  const across = isRoom ? ROOM * layout.size : layout.size - tag;
  // A tag has a margin of its own.
  const fitting = across / Math.max(1.4, DIGIT_WIDTH * digits + (tag > 0 ? 0 : 0.25));
  const size = tag > 0 ? Math.min(usual, 0.85 * fitting) : usual;
  const minSize = isRoom || tag > 0 ? minLegibleSize(layout) : layout.minTextSize;
  if (size >= minSize) return size >= MIN_NUMBER_CSS_PX * layout.ratio ? size : 0;
  return minSize <= fitting ? minSize : 0;
}

/** As many decimals as fit, or undefined where labels are not rounded. */
export function labelDecimals(
  picture: Picture,
  layout: GridLayout,
  isRoom = hasRooms(picture, layout),
): number | undefined {
  const choices = decimalChoices(picture);
  const fits = (decimals: number): boolean =>
    sizeForDigits(digitsOf(picture, decimals), picture, layout, isRoom) > 0;
  return choices.find(fits) ?? choices.at(-1);
}

/** The size of the cells' numbers, or 0 where they are hidden or have no room. */
export function numberSizeInCells(
  picture: Picture,
  layout: GridLayout,
  isRoom = hasRooms(picture, layout),
): number {
  return sizeForDigits(digitsOf(picture, labelDecimals(picture, layout, isRoom)), picture, layout, isRoom);
}

export function hasRooms(picture: Picture, layout: GridLayout): boolean {
  // A spanning tree has no numbers in its rooms.
  const forText = (showsTree(picture.frame) ? 2.5 : 3) * layout.minTextSize;
  if (!picture.wantsRooms || layout.size < Math.max(MIN_ROOM_CELL_CSS_PX * layout.ratio, forText))
    return false;
  // Rooms give way to plain cells if only those can hold the numbers.
  return numberSizeInCells(picture, layout, true) > 0 || numberSizeInCells(picture, layout, false) === 0;
}

/** Whether a route is wide and hollow, and holds the numbers of its cells. */
export function hasOutlinedRoute(picture: Picture, layout: GridLayout): boolean {
  const isWanted =
    (!!picture.keepsRouteNumbers && layout.grid.size <= FEW_CELLS) ||
    roomIn(layout) >= LEAST_ROOM.outlinedRoute;
  return isWanted && numberSizeInCells(picture, layout) > 0;
}

/** Whether faint lines part the cells of a ring. Among smaller cells they would be taken for walls. */
export function hasRingLines(layout: GridLayout): boolean {
  return !!layout.geometry.hub && roomIn(layout) >= LEAST_ROOM.ringLines;
}

export function hasArrows(picture: Picture, layout: GridLayout): boolean {
  const { annotations, numbers, frame } = picture;
  if (!showsParents(picture)) return false;
  if (annotations) return layout.size >= LEAST_ROOM.arrowsAlone * layout.ratio;
  if (numbers && numberSizeInCells(picture, layout) === 0) return false;
  if (hasRooms(picture, layout)) return true;
  // A tag stands where the arrow would.
  if (costTagSize(picture, layout) > 0) return false;
  const isAlone = !numbers && !frame.timeline.plan.moves.hasTerrain;
  const numberWidth =
    DIGIT_WIDTH * digitsOf(picture, labelDecimals(picture, layout)) * numberSizeInCells(picture, layout);
  return (
    roomIn(layout) >= LEAST_ROOM[isAlone ? 'arrowsAlone' : 'arrows'] && numberWidth <= 0.75 * layout.size
  );
}
