// Cells too small to draw one by one are written straight into pixels, so the cost follows the screen.
import { EAST, NORTH, SOUTH, WEST, type Cell } from '../../maze/grid';
import { floorColours } from './floors';
import type { Layout } from './layout';
import { toPixel, type Palette } from './palette';
import { pathColour, type Picture } from './picture';

/** From this cell size up, in device pixels, paths are drawn as lines over the bitmap. */
export const SMALLEST_CELL_WITH_LINES = 6;

let scratch: ImageData | undefined;

function darker(pixel: number, eighths: number): number {
  return pixel - ((pixel >> 3) & 0x1f1f1f) * eighths;
}

/** One cell a pixel. Walls only tint a cell, which shows a generator's grain and makes no moire. */
function paintField(
  pixels: Int32Array,
  picture: Picture,
  layout: Layout,
  floorOf: (cell: Cell) => number,
): void {
  const { board } = picture.frame;
  const { maze, hasDistances } = board;
  const { grid, width, height } = layout;
  const columns = Int32Array.from({ length: width }, (_, x) => (x * grid.cols) / width);
  for (let y = 0, index = 0; y < height; y++) {
    const first = grid.cellAt(Math.floor((y * grid.rows) / height), 0);
    for (let x = 0; x < width; x++) {
      const cell = first + columns[x];
      const isTinted = board.isCarved(cell) && !(hasDistances && board.distance[cell] >= 0);
      const tint = isTinted ? (maze.isOpen(cell, EAST) ? 0 : 1) + (maze.isOpen(cell, SOUTH) ? 0 : 1) : 0;
      pixels[index++] = darker(floorOf(cell), tint);
    }
  }
}

/** Each cell owns the walls on its north and west, and the post between them. */
function paintCells(
  pixels: Int32Array,
  picture: Picture,
  layout: Layout,
  floorOf: (cell: Cell) => number,
  ink: number,
): void {
  const { board } = picture.frame;
  const { maze } = board;
  const { grid, size, wall, width } = layout;
  for (let row = 0; row < grid.rows; row++) {
    const top = row * size * width;
    const inside = top + wall * width;
    for (let col = 0, cell = grid.cellAt(row, 0); col < grid.cols; col++, cell++) {
      const floor = floorOf(cell);
      // Full walls round every uncarved cell would shimmer at this size.
      const isFaint = !board.isCarved(cell) && !touchesCarved(picture, cell);
      // And dark walls would drown the colours of a flood.
      const isColoured = size < SMALLEST_CELL_WITH_LINES && board.distanceOf(cell) >= 0;
      const stone = isFaint ? darker(floor, 1) : isColoured ? darker(floor, 2) : ink;
      const north = maze.isOpen(cell, NORTH) ? floor : stone;
      const west = maze.isOpen(cell, WEST) ? floor : stone;
      for (let x = 0, at = col * size; x < size; x++, at++) {
        pixels[top + at] = x < wall ? stone : north;
        pixels[inside + at] = x < wall ? west : floor;
      }
    }
    for (let y = 1; y < size; y++) {
      const model = y < wall ? top : inside;
      if (y !== wall) pixels.copyWithin(top + y * width, model, model + width);
    }
  }
}

function touchesCarved({ frame: { board } }: Picture, cell: Cell): boolean {
  const { grid } = board.maze;
  return (
    (grid.col(cell) > 0 && board.isCarved(cell - 1)) ||
    (cell >= grid.cols && board.isCarved(cell - grid.cols))
  );
}

function paintTrail(pixels: Int32Array, layout: Layout, cells: ArrayLike<Cell>, colour: number): void {
  const { grid, size, width, height } = layout;
  const hasWalls = layout.detail === 'pixels';
  const inset = hasWalls ? layout.wall : 0;
  for (let index = 0; index < cells.length; index++) {
    // One box covers the cell and the one before it, and so the passage between them.
    const before = cells[Math.max(0, index - 1)];
    const [low, high] = [Math.min(before, cells[index]), Math.max(before, cells[index])];
    const right = Math.min(width, Math.ceil((grid.col(high) + 1) * size));
    const bottom = Math.min(height, Math.ceil((grid.row(high) + 1) * size));
    const left = Math.floor(grid.col(low) * size) + inset;
    for (let y = Math.floor(grid.row(low) * size) + inset; y < bottom; y++) {
      for (let x = left; x < right; x++) pixels[y * width + x] = colour;
    }
  }
}

export function bitmapOf(picture: Picture, layout: Layout, palette: Palette): ImageData {
  const { width, height } = layout;
  if (scratch?.width !== width || scratch.height !== height) scratch = new ImageData(width, height);
  const pixels = new Int32Array(scratch.data.buffer);
  const floorOf = floorColours(picture, palette, palette.ember);

  if (layout.detail === 'field') paintField(pixels, picture, layout, floorOf);
  else paintCells(pixels, picture, layout, floorOf, toPixel(layout.size < 4 ? palette.muted : palette.ink));

  if (layout.size < SMALLEST_CELL_WITH_LINES) {
    paintTrail(pixels, layout, picture.frame.board.path.view(), toPixel(palette[pathColour(picture)]));
    paintTrail(pixels, layout, picture.route, toPixel(palette.focus));
  }
  return scratch;
}
