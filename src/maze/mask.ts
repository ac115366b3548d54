import type { Cell } from '../graph/graph';
import type { Grid } from './grid';

/** Which cells of a grid are left out. */
export interface Mask {
  rows: number;
  cols: number;
  /** 1 for a cell that is left out, and 0 for one that stays. */
  isOut: Uint8Array;
}

export function maskWhere({ rows, cols }: Pick<Mask, 'rows' | 'cols'>, isOut: (cell: Cell) => boolean): Mask {
  return { rows, cols, isOut: new Uint8Array(rows * cols).map((_, cell) => Number(isOut(cell))) };
}

/** The same picture at another size. */
export function resized(mask: Mask, rows: number, cols: number): Mask {
  if (rows === mask.rows && cols === mask.cols) return mask;
  const under = (index: number, scale: number): number => Math.floor((index + 0.5) * scale);
  return maskWhere({ rows, cols }, (cell) => {
    const row = under(Math.floor(cell / cols), mask.rows / rows);
    const col = under(cell % cols, mask.cols / cols);
    return mask.isOut[row * mask.cols + col] === 1;
  });
}

export interface Components {
  count: number;
  /** With only the largest piece left in. Of equal ones, the first in reading order. */
  largest: Mask;
}

/** Which cells touch depends on the grid that the mask lies on. */
export function componentsOf(mask: Mask, grid: Grid): Components {
  const pieceOf = Int32Array.from(mask.isOut).map((isOut) => -isOut);
  const queue = new Int32Array(grid.size);
  const around = new Int32Array(grid.sideCount);
  let count = 0;
  let largest = { piece: 0, size: 0 };
  for (let first = 0; first < grid.size; first++) {
    if (pieceOf[first] !== 0) continue;
    pieceOf[first] = ++count;
    queue[0] = first;
    let size = 1;
    for (let index = 0; index < size; index++) {
      for (let side = grid.listNeighbours(queue[index], around) - 1; side >= 0; side--) {
        if (pieceOf[around[side]] !== 0) continue;
        pieceOf[around[side]] = count;
        queue[size++] = around[side];
      }
    }
    if (size > largest.size) largest = { piece: count, size };
  }
  return { count, largest: count > 1 ? maskWhere(mask, (cell) => pieceOf[cell] !== largest.piece) : mask };
}
