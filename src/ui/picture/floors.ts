import type { Cell } from '../../maze/grid';
import { UNREACHED } from '../../maze/step';
import { CARVED, LISTED } from '../../timeline/board';
import { toPixel, type Palette } from './palette';
import type { Picture } from './picture';
import { RAMP_LEVELS, rampPixels } from './ramps';

/** Gives the colour of each cell's floor, as a pixel. Cells on the list get `listedColour`. */
export function floorColours(
  picture: Picture,
  palette: Palette,
  listedColour: string,
): (cell: Cell) => number {
  const { board, span } = picture.frame;
  const { flags, distance, hasDistances } = board;
  const [listed, rock, floor, solid] = [listedColour, palette.rock, palette.card, palette.ink].map(toPixel);
  const ramp = rampPixels(picture.ramp);
  const levelsPerMove = (RAMP_LEVELS - 1) / Math.max(1, span.farthest);

  return (cell) => {
    if (flags[cell] & LISTED) return listed;
    if (hasDistances && distance[cell] !== UNREACHED) return ramp[(distance[cell] * levelsPerMove) | 0];
    if (board.maze.isBlocked(cell)) return solid;
    return flags[cell] & CARVED ? floor : rock;
  };
}
