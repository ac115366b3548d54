import type { Draft } from '../../../teaching/draft';
import { Drafts } from '../../platform/drafts';
import { keepReplacedDrafts, replacedDrafts } from './replaced-drafts';

/** By task and language, as in "bfs.python". In an assignment, a space and the work's owner follow. */
export const programDrafts = new Drafts('drafts');

/** By task and language. */
export function draftsOf(owner: string): Record<string, Draft> {
  const own = programDrafts.entries().filter(([key]) => key.endsWith(` ${owner}`));
  return Object.fromEntries(own.map(([key, draft]) => [key.slice(0, -owner.length - 1), draft]));
}

/** In place of all that the owner has. */
export function setDrafts(owner: string, drafts: Record<string, Draft>): void {
  for (const name of Object.keys(draftsOf(owner)))
    if (!drafts[name]) programDrafts.remove(`${name} ${owner}`);
  for (const [name, draft] of Object.entries(drafts)) programDrafts.set(`${name} ${owner}`, draft);
}

/** Of two drafts the later stands, and Code's File menu can bring back the other. */
export function addDrafts(owner: string, drafts: Record<string, Draft>): void {
  for (const [name, draft] of Object.entries(drafts)) {
    const key = `${name} ${owner}`;
    const present = programDrafts.get(key);
    if (present?.source === draft.source) continue;
    const isLater = !present || draft.at > present.at;
    if (isLater) programDrafts.set(key, draft);
    if (present) keepReplacedDrafts(key, [(isLater ? present : draft).source, ...replacedDrafts(key)]);
  }
}
