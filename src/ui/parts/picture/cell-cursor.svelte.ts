import { tick } from 'svelte';
import type { Layout } from '../../../drawing/geometry/layout';
import { kindOf } from '../../../drawing/kinds';
import type { Picture } from '../../../drawing/picture';
import { NO_CELL, type Cell } from '../../../graph/graph';
import type { Point } from '../../../graph/plane';
import { speakCell } from './describe';

export const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** The keyboard's place in a maze, and what a screen reader is told of it. */
export class CellCursor {
  /** Playback does not update this, so a run that plays under the cursor says nothing. */
  speech = $state('');
  private isShown = false;
  private last: Cell = 0;
  private lastCurrent = NO_CELL;

  constructor(
    private readonly maze: () => { picture: Picture; layout: Layout },
    private readonly onmove: (cell: Cell) => void,
  ) {}

  /** NO_CELL while the maze does not have the focus. */
  get cell(): Cell {
    return this.isShown
      ? Math.min(this.last, this.maze().picture.frame.timeline.plan.grid.size - 1)
      : NO_CELL;
  }

  /** An arrow key's direction on the canvas. */
  directionOf(key: string): Point | undefined {
    return key in ARROWS ? this.maze().layout.directionFromBox(ARROWS[key]) : undefined;
  }

  /** The cell that a key leads to: NO_CELL where there is none, and undefined for a key that leads nowhere. */
  towards({ key, code }: KeyboardEvent): Cell | undefined {
    const { grid } = this.maze().picture.frame.timeline.plan;
    const kind = kindOf(grid);
    const direction = this.directionOf(key);
    if (direction) return kind.cellTowards(this.cell, direction);
    // Without a compass, four arrows may not reach every neighbour.
    if (kind.hasCompass) return undefined;
    if (/^Digit[1-9]$/.test(code)) return grid.neighbours(this.cell)[Number(code.slice(-1)) - 1] ?? NO_CELL;
    if (key === '[' || key === ']') return (this.cell + (key === ']' ? 1 : grid.size - 1)) % grid.size;
  }

  show(isShown: boolean): void {
    this.isShown = isShown;
    this.onmove(this.cell);
    void this.speak();
  }

  /** Shows the cursor, on the current cell if that has changed since the cursor last went there. */
  showAtCurrent(): void {
    const { current } = this.maze().picture.frame.board.marks;
    if (current !== NO_CELL && current !== this.lastCurrent) {
      this.last = current;
      this.lastCurrent = current;
    }
    this.show(true);
  }

  /** Call when the maze is unmounted, after which its picture must not be read. */
  dispose(): void {
    this.isShown = false;
  }

  moveTo(cell: Cell): void {
    this.last = cell;
    this.show(true);
  }

  /** Waits until the picture shows what the key did. */
  async speak(): Promise<void> {
    await tick();
    this.speech = this.isShown ? speakCell(this.maze().picture, this.cell) : '';
  }
}
