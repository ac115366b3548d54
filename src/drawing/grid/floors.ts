import { group } from 'd3-array';
import type { Cell } from '../../graph/graph';
import type { Drawing } from '../drawing';
import { traceCell, traceWalls, wallBetween } from '../geometry/walls';
import { fromPixel } from '../pens/palette';
import type { GridLayout } from './layout';

export function drawFloors({ pen, layout }: Drawing<GridLayout>, floorOf: (cell: Cell) => number): void {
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
