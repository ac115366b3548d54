import type { Setup } from '../../../run/setup';

/** Undo keeps whole mazes, so fewer large ones than small. */
const MOST_CELLS = 50_000_000;
const MOST_STEPS = 500;

type Changes = Partial<Setup>;

/** The settings that the changes would overwrite. */
function overwrittenBy(changes: Changes, setup: Setup): Changes {
  return Object.fromEntries(Object.keys(changes).map((key) => [key, setup[key as keyof Setup]]));
}

/** Undo and redo. A step holds only the settings that its stroke changed, so the others stay as they now are. */
export class UndoHistory {
  private past: Changes[] = $state.raw([]);
  private future: Changes[] = $state.raw([]);

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Called before the first changes of a stroke are made. */
  add(changes: Changes, setup: Setup): void {
    const most = Math.min(MOST_STEPS, Math.ceil(MOST_CELLS / (setup.rows * setup.cols)));
    [this.past, this.future] = [[...this.past, overwrittenBy(changes, setup)].slice(-most), []];
  }

  /** The changes that take back the last stroke, or make it again, if there is one. */
  next(way: 'undo' | 'redo'): Changes | undefined {
    return (way === 'undo' ? this.past : this.future).at(-1);
  }

  undo(setup: Setup): void {
    const changes = this.past.at(-1);
    if (changes)
      [this.past, this.future] = [this.past.slice(0, -1), [...this.future, overwrittenBy(changes, setup)]];
  }

  redo(setup: Setup): void {
    const changes = this.future.at(-1);
    if (changes)
      [this.past, this.future] = [[...this.past, overwrittenBy(changes, setup)], this.future.slice(0, -1)];
  }

  /** Forgets the strokes that changed any of these settings. */
  forget(changes: Changes): void {
    const isUntouched = (step: Changes): boolean => !Object.keys(step).some((key) => key in changes);
    [this.past, this.future] = [this.past.filter(isUntouched), this.future.filter(isUntouched)];
  }

  clear(): void {
    this.past = this.future = [];
  }
}
