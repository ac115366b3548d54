import type { Layout } from '../../../drawing/geometry/layout';
import { NO_CELL, type Cell } from '../../../graph/graph';
import type { Point } from '../../../graph/plane';

/** Where a maze lies on the page, for the legend and the queue beside it. */
export class MazeBounds {
  layout = $state.raw<Layout>();
  private canvas?: Element;

  /** Returns the cleanup for an effect. */
  watch(layout: Layout, canvas: Element): () => void {
    this.layout = layout;
    this.canvas = canvas;
    return () => (this.layout = undefined);
  }

  /** The middle of a cell in the window, if it is in view. */
  find(cell: Cell): Point | undefined {
    const { layout, canvas } = this;
    if (cell === NO_CELL || !layout?.shows(cell) || !canvas) return undefined;
    const { x, y } = layout.toBox(layout.centre(cell));
    const { left, top } = canvas.getBoundingClientRect();
    return { x: left + x, y: top + y };
  }
}
