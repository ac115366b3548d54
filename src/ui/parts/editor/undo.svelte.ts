/** Undo keeps whole mazes, so fewer large ones than small. */
const MOST_CELLS = 50_000_000;
const MOST_STEPS = 500;

/** The settings that the changes would overwrite. */
function overwrittenBy<State>(changes: Partial<State>, state: State): Partial<State> {
  const overwritten: Partial<State> = {};
  for (const key in changes) overwritten[key] = state[key];
  return overwritten;
}

/** Undo and redo. A step holds only the settings that its stroke changed, so the others stay as they now are. */
export class UndoHistory<State extends { rows: number; cols: number }> {
  private past: Partial<State>[] = $state.raw([]);
  private future: Partial<State>[] = $state.raw([]);
  /** Whether the stroke under way has its step yet. */
  private hasStep = false;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  beginStroke(): void {
    this.hasStep = false;
  }

  /** Called before changes are made. Only a stroke's first changes add a step. */
  add(changes: Partial<State>, state: State): void {
    if (this.hasStep) return;
    this.hasStep = true;
    const most = Math.min(MOST_STEPS, Math.ceil(MOST_CELLS / (state.rows * state.cols)));
    this.past = [...this.past, overwrittenBy(changes, state)].slice(-most);
    this.future = [];
  }

  /** The changes that take back the last stroke, or make it again, if there is one. */
  next(way: 'undo' | 'redo'): Partial<State> | undefined {
    return (way === 'undo' ? this.past : this.future).at(-1);
  }

  undo(state: State): void {
    const changes = this.past.at(-1);
    if (!changes) return;
    this.past = this.past.slice(0, -1);
    this.future = [...this.future, overwrittenBy(changes, state)];
  }

  redo(state: State): void {
    const changes = this.future.at(-1);
    if (!changes) return;
    this.past = [...this.past, overwrittenBy(changes, state)];
    this.future = this.future.slice(0, -1);
  }

  /** Forgets the strokes that changed any of these settings. */
  forget(changes: Partial<State>): void {
    const isUntouched = (step: Partial<State>): boolean => !Object.keys(step).some((key) => key in changes);
    this.past = this.past.filter(isUntouched);
    this.future = this.future.filter(isUntouched);
  }

  clear(): void {
    this.past = this.future = [];
  }
}
