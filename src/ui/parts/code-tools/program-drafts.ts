import { SvelteMap } from 'svelte/reactivity';
import * as v from 'valibot';
import { readStored } from '../../../formats/stored-json';
import type { Draft } from '../../../teaching/draft';
import { Drafts } from '../../platform/drafts';
import { readStorage, writeStorage } from '../../platform/host';

const MAX_REPLACED = 10;

/**
 * Keyed by task and language, as in "bfs.python". In an assignment, a space and the work's owner follow.
 * What goes with the user's own program has a third part, as in "own.python.input".
 */
export const programDrafts = new Drafts('drafts');

/** The texts that a draft had before it was replaced. They last as long as the tab, unlike the editor's Undo. */
const replaced = new SvelteMap<string, string[]>();

/** The latest first. */
export function replacedDrafts(key: string): string[] {
  return (
    replaced.get(key) ??
    readStored(v.array(v.string()), readStorage('sessionStorage', `replaced.${key}`)) ??
    []
  );
}

export function setReplacedDrafts(key: string, sources: readonly string[]): void {
  const kept = [...new Set(sources)].slice(0, MAX_REPLACED);
  replaced.set(key, kept);
  writeStorage('sessionStorage', `replaced.${key}`, JSON.stringify(kept));
}

export function addReplacedDraft(key: string, source: string): void {
  setReplacedDrafts(key, [source, ...replacedDrafts(key)]);
}

/** Keyed by task and language. */
export function draftsOf(owner: string): Record<string, Draft> {
  const own = programDrafts.entries().filter(([key]) => key.endsWith(` ${owner}`));
  return Object.fromEntries(own.map(([key, draft]) => [key.slice(0, -owner.length - 1), draft]));
}

/** Replaces all of the owner's drafts. */
export function setDrafts(owner: string, drafts: Record<string, Draft>): void {
  for (const name of Object.keys(draftsOf(owner)))
    if (!drafts[name]) programDrafts.remove(`${name} ${owner}`);
  for (const [name, draft] of Object.entries(drafts)) programDrafts.set(`${name} ${owner}`, draft);
}

/** Of two drafts the later one is kept, and Code's File menu can bring back the other. */
export function addDrafts(owner: string, drafts: Record<string, Draft>): void {
  for (const [name, draft] of Object.entries(drafts)) {
    const key = `${name} ${owner}`;
    const present = programDrafts.get(key);
    if (present?.source === draft.source) continue;
    const isLater = !present || draft.at > present.at;
    if (isLater) programDrafts.set(key, draft);
    if (present) addReplacedDraft(key, (isLater ? present : draft).source);
  }
}
