import { tick } from 'svelte';
import { sideFacing, type Point } from '../../../drawing/geometry';
import type { Layout } from '../../../drawing/layout';
import type { Picture } from '../../../drawing/picture';
import { NO_CELL, type Cell } from '../../../maze/topology';
import { speakCell } from './describe';

const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** The keyboard's place in a maze, and what a screen reader is told of it. */
export class CellCursor {
  /** It changes only with a key, so a run that plays under the cursor says nothing. */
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
    return this.isShown ? Math.min(this.last, this.maze().layout.grid.size - 1) : NO_CELL;
  }

  /** The neighbour that a key points to on the screen: NO_CELL at the border, and undefined for no arrow. */
  towards(key: string): Cell | undefined {
    const { layout } = this.maze();
    const arrow = ARROWS[key];
    return (
      arrow && layout.grid.across(this.cell, sideFacing(layout.geometry, this.cell, layout.wayFromBox(arrow)))
    );
  }

  show(isShown: boolean): void {
    this.isShown = isShown;
    this.onmove(this.cell);
    void this.speak();
  }

  /** On the current cell, if that has changed since the cursor last went there. */
  showAtCurrent(): void {
    const { current } = this.maze().picture.frame.board.marks;
    if (current !== NO_CELL && current !== this.lastCurrent) this.last = this.lastCurrent = current;
    this.show(true);
  }

  /** For a maze that is going away, of which nothing more can be asked. */
  silence(): void {
    this.isShown = false;
  }

  moveTo(cell: Cell): void {
    this.last = cell;
    this.show(true);
  }

  /** Once the picture has taken in what the key did. */
  async speak(): Promise<void> {
    await tick();
    this.speech = this.isShown ? speakCell(this.maze().picture, this.cell) : '';
  }
}
