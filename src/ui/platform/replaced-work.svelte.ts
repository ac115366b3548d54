import { untrack } from 'svelte';
import { workMissing } from '../../links/own-work';

const MAX_KEPT = 30;

/** For each screen, the addresses whose work something else has replaced. The newest comes first. */
export class ReplacedWork {
  private byPath: Record<string, string[]> = $state.raw({});

  next(path: string): string | undefined {
    return this.byPath[path]?.[0];
  }

  /** Notes a screen's change of address. Work that is on the screen again is no longer replaced. */
  note(path: string, before: string, after: string): void {
    const byPath = untrack(() => this.byPath);
    const older = byPath[path]?.filter((hash) => hash !== before) ?? [];
    const all = [before, ...older].filter((hash) => workMissing(hash, after));
    this.byPath = { ...byPath, [path]: all.slice(0, MAX_KEPT) };
  }

  forget(isUnwanted: (hash: string) => boolean): void {
    const byPath = { ...untrack(() => this.byPath) };
    for (const path in byPath) byPath[path] = byPath[path].filter((hash) => !isUnwanted(hash));
    this.byPath = byPath;
  }

  /** So that bringing work back again and again reaches every piece, rather than swapping two. */
  putLast(path: string, hash: string): void {
    const [first, ...rest] = this.byPath[path] ?? [];
    if (first === hash) this.byPath = { ...this.byPath, [path]: [...rest, first] };
  }
}
