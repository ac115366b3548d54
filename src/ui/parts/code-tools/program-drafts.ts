import { Drafts } from '../../platform/drafts';

/** By task and language, as in "bfs.python". In an assignment, a space and the work's owner follow. */
export const programDrafts = new Drafts('drafts');

/** Gives one owner's drafts to another, where that one has none. */
export function moveDrafts(from: string, to: string): void {
  for (const [key, draft] of programDrafts.entries()) {
    const moved = `${key.slice(0, -from.length)}${to}`;
    if (key.endsWith(` ${from}`) && !programDrafts.get(moved) && programDrafts.set(moved, draft))
      programDrafts.remove(key);
  }
}
