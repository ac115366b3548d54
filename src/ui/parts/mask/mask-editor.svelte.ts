import { maskWhere, type Mask } from '../../../maze/mask';
import type { GridSpec } from '../../../maze/shapes';
import { UndoHistory } from '../editor/undo.svelte';

function isSame(one: Mask, other: Mask): boolean {
  return (
    one.rows === other.rows &&
    one.cols === other.cols &&
    one.isOut.every((isOut, cell) => isOut === other.isOut[cell])
  );
}

/** The mask being edited. It outlives its dialog, so closing the dialog loses nothing. */
class MaskEditor {
  mask: Mask = $state.raw(maskWhere({ rows: 0, cols: 0 }, () => false));
  readonly history: UndoHistory<Mask> = new UndoHistory(
    () => this.mask,
    (changes) => {
      this.mask = { ...this.mask, ...changes };
      this.history.beginStroke();
      return true;
    },
  );
  /** The maze's own mask, or a blank one, when the dialog was opened. */
  private original = this.mask;

  get isChanged(): boolean {
    return !isSame(this.mask, this.original);
  }

  /** Resumes unfinished work on this grid's mask. Unfinished work on another mask can be reached by Undo. */
  open(gridSpec: GridSpec): void {
    const own = gridSpec.mask ?? maskWhere(gridSpec, () => false);
    if (isSame(own, this.original)) return;
    if (this.isChanged) this.replace(own);
    else this.mask = own;
    this.original = own;
  }

  /** Accepts the mask, which then no longer counts as changed. */
  use(): Mask {
    this.original = this.mask;
    return this.mask;
  }

  cancel(): void {
    this.replace(this.original);
  }

  /** Makes a change as part of the current stroke. */
  commit(mask: Mask): void {
    if (isSame(mask, this.mask)) return;
    this.history.record(mask);
    this.mask = mask;
  }

  /** Makes a change as an undo step of its own. */
  replace(mask: Mask): void {
    this.history.beginStroke();
    this.commit(mask);
    this.history.beginStroke();
  }
}

export const maskEditor = new MaskEditor();
