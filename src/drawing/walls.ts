import { EAST, NO_CELL, NORTH, SOUTH, WEST, type Cell, type Direction } from '../maze/grid';
import type { StepKind } from '../maze/step';
import type { Layout } from './layout';
import type { Palette } from './palette';
import type { Pen } from './pen';
import type { Picture } from './picture';

const OPENS_A_WALL: readonly StepKind[] = ['carve', 'advance', 'close', 'settle', 'claim', 'merge'];

/** The stretch of a cell's side from one share of its length to another. */
function side(layout: Layout, cell: Cell, direction: Direction, from = 0, to = 1): string {
  const { size, wall } = layout;
  const corner = layout.corner(cell);
  // A line of odd width is sharp only along the middle of a row of pixels.
  const shift = layout.detail === 'drawing' ? (wall % 2) / 2 : wall / 2;
  const x = corner.x + (direction === EAST ? size : 0) + shift;
  const y = corner.y + (direction === SOUTH ? size : 0) + shift;
  const length = (to - from) * size;
  const isLevel = direction === NORTH || direction === SOUTH;
  return isLevel ? `M${x + from * size} ${y}h${length}` : `M${x} ${y + from * size}v${length}`;
}

/** The outer wall, less its doorways. */
export function outerWall({ doorways }: Picture, layout: Layout): string {
  const { grid } = layout;
  const borders: [Direction, Cell, number, (cell: Cell) => number][] = [
    [NORTH, 0, grid.cols, (cell) => grid.col(cell)],
    [SOUTH, grid.cellAt(grid.rows - 1, 0), grid.cols, (cell) => grid.col(cell)],
    [WEST, 0, grid.rows, (cell) => grid.row(cell)],
    [EAST, grid.cols - 1, grid.rows, (cell) => grid.row(cell)],
  ];
  return borders
    .flatMap(([direction, first, length, along]) => {
      const gaps = doorways.filter((doorway) => doorway.side === direction).map(({ cell }) => along(cell));
      const stops = [-1, ...gaps.sort((one, other) => one - other), length];
      return stops
        .slice(1)
        .map((stop, index) =>
          stop > stops[index] + 1 ? side(layout, first, direction, stops[index] + 1, stop) : '',
        );
    })
    .join('');
}

/** The inner walls. Those between two uncarved cells come apart, to be drawn faintly, and so do the gaps. */
export function innerWalls(
  { frame: { board } }: Picture,
  layout: Layout,
): { solid: string; faint: string; open: string } {
  const { grid } = layout;
  const walls = { solid: '', faint: '', open: '' };
  for (const cell of layout.cellsInView()) {
    for (const direction of [EAST, SOUTH] as const) {
      const neighbour = grid.neighbour(cell, direction);
      if (neighbour === NO_CELL) continue;
      const isSolid = board.isCarved(cell) || board.isCarved(neighbour);
      walls[board.maze.isOpen(cell, direction) ? 'open' : isSolid ? 'solid' : 'faint'] += side(
        layout,
        cell,
        direction,
      );
    }
  }
  return walls;
}

/** A wall that is talked about or about to be clicked: solid where it stands, dotted where it does not. */
export function drawPointedWall(
  pen: Pen,
  { frame }: Picture,
  [cell, neighbour]: readonly [Cell, Cell],
  layout: Layout,
  palette: Palette,
): void {
  const outline = side(layout, cell, layout.grid.directionTo(cell, neighbour), 0.1, 0.9);
  const width = 2.2 * layout.wall;
  if (frame.board.maze.isLinked(cell, neighbour))
    return pen.shape(outline, { stroke: palette.focus, width: width / 3, dash: [width * 0.6, width * 0.6] });
  // A rim, so that it stands out from a blue floor.
  pen.shape(outline, { stroke: palette.card, width: 1.6 * width });
  pen.shape(outline, { stroke: palette.focus, width });
}

/** What is left of the wall that the last step opened, as it slides apart. */
export function fallingWall({ frame: { step } }: Picture, layout: Layout, progress: number): string {
  if (progress === 1 || !step || step.other === NO_CELL || !OPENS_A_WALL.includes(step.kind)) return '';
  const direction = layout.grid.directionTo(step.cell, step.other);
  const left = (1 - progress) / 2;
  return side(layout, step.cell, direction, 0, left) + side(layout, step.cell, direction, 1 - left, 1);
}
