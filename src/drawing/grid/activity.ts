// Marks for what an algorithm is doing, other than its current cell.
import { Action } from '../../algorithms/step';
import { NO_CELL, type Cell } from '../../graph/graph';
import { interpolate, towards } from '../../graph/plane';
import { traceCell } from '../geometry/walls';
import { symbol } from '../marks/symbols';
import { arrowhead, polygon, roundedBox } from '../pens/outlines';
import type { GridDrawing } from './layout';

/** The cells that are being scanned, or the chamber that is being divided. */
export function drawActivity({ pen, picture, layout, palette, motion }: GridDrawing): void {
  const { step, board, timeline, position } = picture.frame;
  const { size, ratio } = layout;
  const style = {
    fill: `${palette.ember}44`,
    stroke: palette['waiting-edge'],
    width: Math.max(ratio, size * 0.05),
  };

  const { chamberFrom, chamberTo } = board.marks;
  if (chamberFrom !== NO_CELL) {
    const from = layout.centre(chamberFrom);
    const to = layout.centre(chamberTo);
    const reach = size * 0.4;
    const outline = `M${from.x - reach} ${from.y - reach}H${to.x + reach}V${to.y + reach}H${from.x - reach}z`;
    pen.shape(outline, style);
  }

  if (!step?.does(Action.scan)) return;
  const count = 1 + Math.round((step.value - 1) * motion.progress);
  const first = layout.centre(step.cell);
  const reached = interpolate(first, layout.centre(step.cell + step.value - 1), motion.progress);
  const height = Math.max(size * 0.72, 4 * ratio);
  if (layout.isRectangle)
    pen.shape(roundedBox(interpolate(first, reached, 0.5), reached.x - first.x + height, height), style);
  else
    pen.shape(Array.from({ length: count }, (_, index) => traceCell(layout, step.cell + index)).join(''), {
      fill: `${palette.ember}77`,
    });
  if (timeline.contextAt(position).next?.does(Action.link)) {
    const found = symbol('waiting', layout.centre(step.cell + count - 1), layout.markerSize, palette);
    pen.shape(found.outline, found.style);
  }
}

/** A diamond in each cell that the flood from the goal has reached, for those who cannot tell the colours apart. */
export function drawGoalFlood({ pen, picture, layout, palette }: GridDrawing): void {
  const { board, timeline } = picture.frame;
  if (layout.detail !== 'drawing' || !board.isFromGoal(timeline.plan.goals.cells[0])) return;
  const diamondIn = (cell: Cell): string =>
    polygon(towards(layout.centre(cell), layout.corners(cell)[0], 0.44 * layout.size), 0.1 * layout.size, 4);
  const reached = layout.cellsInView().filter((cell) => board.isFromGoal(cell));
  pen.shape(reached.map(diamondIn).join(''), { fill: palette.goal });
}

/** The way that a walker faces, as a nose on the current cell. */
export function drawHeading({ pen, picture, layout, palette }: GridDrawing): void {
  const { step, span } = picture.frame;
  if (!span.algorithm.facesAhead || !step || step.other === NO_CELL || layout.detail !== 'drawing') return;
  const from = layout.centre(step.other);
  const at = layout.centre(step.cell);
  const base = towards(at, from, -0.24 * layout.size);
  const tip = towards(at, from, -0.47 * layout.size);
  pen.shape(arrowhead(base, tip, 0.32 * layout.size), { fill: palette.ink });
}
