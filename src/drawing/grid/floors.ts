import { group } from 'd3-array';
import { UNREACHED, type Cell } from '../../graph/graph';
import { shapeOf } from '../../maze/tiling';
import { CARVED, FILLED, FOUND, FROM_GOAL, LISTED } from '../../run/board';
import type { Layout } from '../geometry/layout';
import { traceCell, traceWalls, wallBetween } from '../geometry/walls';
import { fromPixel, toPixel, type Palette } from '../pens/palette';
import type { Pen } from '../pens/pen';
import { isWarm, RAMP_LEVELS, rampPixels, setPixel } from '../pens/ramps';
import type { Picture } from '../picture';

/** A cell too small for a symbol shows that it is waiting by this floor, which stands out in greyscale too. */
export function waitingFloor({ frame, ramp }: Picture, palette: Palette): string {
  if (frame.board.hasDistances && isWarm(ramp)) return palette.focus;
  return frame.span.algorithm.list?.isPath ? palette.ember : palette['waiting-edge'];
}

/** Gives the colour of each cell's floor, as a pixel. Cells on the list, or left on it by a search, get `listedColour`. */
export function floorColours(
  picture: Picture,
  palette: Palette,
  listedColour: string,
  /** Whether a crowd of goals is shown by its floor. */
  showsCrowd = false,
): (cell: Cell) => number {
  const { board } = picture.frame;
  const { flags, distance, hasDistances, sets } = board;
  const [listed, rock, floor, solid, filled] = [
    listedColour,
    palette.rock,
    palette.card,
    palette.ink,
    palette.edge,
  ].map(toPixel);
  const crowd = showsCrowd ? picture.crowd : undefined;
  const goal = toPixel(palette.goal);
  const ramp = rampPixels(picture.ramp, palette);
  const goalRamp = picture.ramp.name === 'none' ? ramp : rampPixels({ name: 'goal' }, palette);
  const isDrawn = picture.frame.timeline.setup.drawn !== null;
  const levelsPerMove = (RAMP_LEVELS - 1) / Math.max(1, picture.scale);

  const { annotations } = picture;
  return (cell) => {
    if (annotations) {
      if (annotations.rings.has(cell)) return listed;
      const shade = annotations.shades.get(cell);
      if (shade !== undefined) return ramp[Math.round(shade * (RAMP_LEVELS - 1))];
    }
    if (flags[cell] & (LISTED | FOUND)) return listed;
    if (hasDistances && distance[cell] !== UNREACHED) {
      return (flags[cell] & FROM_GOAL ? goalRamp : ramp)[(distance[cell] * levelsPerMove) | 0];
    }
    if (crowd?.has(cell)) return goal;
    if (flags[cell] & FILLED) return filled;
    if (sets && flags[cell] & CARVED) return setPixel(sets.leader(cell), palette);
    if (isDrawn && board.maze.isBlocked(cell)) return solid;
    return flags[cell] & CARVED ? floor : rock;
  };
}

export function drawFloors(pen: Pen, layout: Layout, floorOf: (cell: Cell) => number): void {
  if (shapeOf(layout.grid) === 'square') {
    for (const cell of layout.cellsInView()) pen.tile(layout.corners(cell), fromPixel(floorOf(cell)));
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
