import { maskWhere, type Mask } from '../../../maze/mask';
import type { Plot } from '../../../maze/shapes';
import { UndoHistory } from '../editor/undo.svelte';

function isSame(one: Mask, other: Mask): boolean {
  return (
    one.rows === other.rows &&
    one.cols === other.cols &&
    one.isOut.every((isOut, cell) => isOut === other.isOut[cell])
  );
}

/** The mask that is being made. It outlasts its dialog, so that closing that loses nothing. */
class MaskEditor {
  mask: Mask = $state.raw(maskWhere({ rows: 0, cols: 0 }, () => false));
  readonly history = new UndoHistory<Mask>();
  /** The maze's own mask, or a blank one, when the dialog was opened. */
  private begun = this.mask;
  /** Whether this stroke has changed anything yet. */
  private hasChanged = false;

  get isChanged(): boolean {
    return !isSame(this.mask, this.begun);
  }

  /** Goes on with an unused mask that was begun from this one. Any other is left for Undo. */
  open(plot: Plot): void {
    const own = plot.mask ?? maskWhere(plot, () => false);
    if (isSame(own, this.begun)) return;
    if (this.isChanged) this.replace(own);
    else this.mask = own;
    this.begun = own;
  }

  /** The mask is the maze's from now on. */
  use(): Mask {
    this.begun = this.mask;
    return this.mask;
  }

  cancel(): void {
    this.replace(this.begun);
  }

  beginStroke(): void {
    this.hasChanged = false;
  }

  /** A change that is a part of the stroke under way. */
  commit(mask: Mask): void {
    if (isSame(mask, this.mask)) return;
    if (!this.hasChanged) this.history.add(mask, this.mask);
    this.hasChanged = true;
    this.mask = mask;
  }

  /** A change that is a stroke by itself. */
  replace(mask: Mask): void {
    this.beginStroke();
    this.commit(mask);
    this.beginStroke();
  }

  undo(): void {
    this.travel('undo');
  }

  redo(): void {
    this.travel('redo');
  }

  private travel(way: 'undo' | 'redo'): void {
    const changes = this.history.next(way);
    this.history[way](this.mask);
    this.mask = { ...this.mask, ...changes };
    this.beginStroke();
  }
}

export const maskEditor = new MaskEditor();
