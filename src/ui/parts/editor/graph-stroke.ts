import type { Box } from '../../../drawing/geometry/boxes';
import type { Layout } from '../../../drawing/geometry/layout';
import { NO_CELL, type Cell } from '../../../graph/graph';
import { distanceBetween, type Point } from '../../../graph/plane';
import type { Drag } from '../../../player/pointer-machine';
import type { GraphEditor } from './graph-editor.svelte';

/** How far a pointer may move during a click. */
const CLICK_TOLERANCE_CSS_PX = 6;

/** Turns one press, drag and release of the pointer into edits of a graph. */
export class GraphStroke implements Drag {
  private readonly cell: Cell;
  private last: Point;
  /** Whether the pointer has been off the vertex that it was pressed on. */
  private hasLeft = false;

  constructor(
    private readonly editor: GraphEditor,
    private readonly layout: Layout,
    private readonly sheet: Box,
    private readonly origin: Point,
  ) {
    this.cell = layout.cellAt(origin);
    this.last = origin;
    if (this.cell !== NO_CELL && editor.tool === 'vertex') editor.pick(this.cell);
  }

  moveTo({ x, y }: Point): void {
    const { editor, layout, cell } = this;
    const clamp = (place: number, length: number): number => Math.max(0, Math.min(length, place));
    this.last = { x: clamp(x, layout.canvas.width), y: clamp(y, layout.canvas.height) };
    if (cell === NO_CELL) return;
    if (!this.hasLeft && this.hasMoved && layout.cellAt(this.last) !== cell) {
      this.hasLeft = true;
      if (editor.tool === 'edge') editor.joinFrom(cell);
    }
    if (editor.tool !== 'vertex' || (!editor.isDragging && !this.hasMoved)) return;
    editor.isDragging = true;
    editor.move(cell, this.placeOf(this.last));
  }

  end(): void {
    const { editor, layout, cell, origin } = this;
    const over = layout.cellAt(this.last);
    const edge = layout.edgeAt(origin);
    editor.isDragging = false;
    if (cell !== NO_CELL) {
      if (!this.hasLeft && editor.tool !== 'vertex') editor.pick(cell);
      else if (editor.joining === cell && over !== NO_CELL) editor.pick(over);
      else editor.pickNothing();
    } else if (this.hasMoved) editor.pickNothing();
    else if (edge) editor.pickEdge(...edge);
    else if (editor.tool === 'vertex') editor.add(this.placeOf(origin));
    else editor.pickNothing();
  }

  cancel(): void {
    this.editor.isDragging = false;
  }

  get hasMoved(): boolean {
    return distanceBetween(this.origin, this.last) > CLICK_TOLERANCE_CSS_PX * this.layout.ratio;
  }

  private placeOf(point: Point): Point {
    const { x, y } = this.layout.unplace(point);
    return { x: x + this.sheet.x, y: y + this.sheet.y };
  }
}
