// The drafts that another text has replaced. They last as long as the tab, which the editor's own Undo does not.
import { SvelteMap } from 'svelte/reactivity';
import * as v from 'valibot';
import { readStored } from '../../../formats/stored-json';
import { recall, store } from '../../platform/host';

const MOST_KEPT = 10;
const STORED = v.array(v.string());

const byDraft = new SvelteMap<string, string[]>();

/** The latest first. */
export function replacedDrafts(draftKey: string): string[] {
  return byDraft.get(draftKey) ?? readStored(STORED, recall('sessionStorage', `replaced.${draftKey}`)) ?? [];
}

export function keepReplacedDrafts(draftKey: string, sources: readonly string[]): void {
  const kept = [...new Set(sources)].slice(0, MOST_KEPT);
  byDraft.set(draftKey, kept);
  store('sessionStorage', `replaced.${draftKey}`, JSON.stringify(kept));
}
