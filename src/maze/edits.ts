// What the editor's tools do to a maze. Each leaves blocked cells sealed.
import type { MazeDraft } from './maze';
import { NO_CELL, type Cell, type Topology } from './topology';

/** A cell or a post, by its row and column. Post (0, 0) is the top left corner of the grid. */
export interface Spot {
  row: number;
  col: number;
}

/** The spots after `from` on the way to `to`, each beside the last, so that a fast drag leaves no gap. */
export function spotsBetween(from: Spot, to: Spot): Spot[] {
  const [down, across] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  const spots: Spot[] = [];
  for (let rows = 0, cols = 0; rows < down || cols < across;) {
    if ((cols + 0.5) * down < (rows + 0.5) * across) cols++;
    else rows++;
    spots.push({
      row: from.row + rows * Math.sign(to.row - from.row),
      col: from.col + cols * Math.sign(to.col - from.col),
    });
  }
  return spots;
}

/** The two cells parted by the wall between neighbouring posts. The outer wall parts none. */
export function wallBetween(grid: Topology, one: Spot, other: Spot): [Cell, Cell] | undefined {
  const [row, col] = [Math.min(one.row, other.row), Math.min(one.col, other.col)];
  const before = one.row === other.row ? grid.cellAt(row - 1, col) : grid.cellAt(row, col - 1);
  const after = grid.cellAt(row, col);
  return before === NO_CELL || after === NO_CELL ? undefined : [before, after];
}

export function setPassage(maze: MazeDraft, cell: Cell, neighbour: Cell, isOpen: boolean): void {
  if (!isOpen) maze.unlink(cell, neighbour);
  else if (!maze.isBlocked(cell) && !maze.isBlocked(neighbour)) maze.link(cell, neighbour);
}

/** A cell that is freed opens onto all its free neighbours, as a floor tile does. */
export function setBlocked(maze: MazeDraft, cell: Cell, isBlocked: boolean): void {
  if (isBlocked) return maze.block(cell);
  if (!maze.isBlocked(cell)) return;
  maze.unblock(cell);
  for (const neighbour of maze.grid.neighbours(cell)) setPassage(maze, cell, neighbour, true);
}
