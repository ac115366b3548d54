import type { Draft } from '../../../teaching/draft';
import { itemKey, type Item } from '../../../teaching/homework/assignment';
import { asKind, type Parts } from '../../../teaching/homework/work';
import type { Language } from '../../../teaching/programs/protocol';
import { starterOf } from '../../../teaching/programs/tasks';
import { draftsOf } from '../../parts/code-tools/program-drafts';
import { homework } from '../../parts/homework/homework.svelte';

/** The pupil's drafts of a program that are not the one which counts, by task and language. The latest is last. */
export function otherDrafts(item: Item, parts: Parts): { name: string; language: Language; draft: Draft }[] {
  if (item.kind !== 'code') return [];
  const checked = asKind('program', parts[itemKey(item)])?.programs ?? [];
  const drafts = draftsOf(homework.owner);
  return (['python', 'javascript'] as const)
    .flatMap((language) => {
      const name = `${item.task.id}.${language}`;
      const draft = drafts[name];
      const known = [starterOf(item.task, language), ...checked.map(({ source }) => source)];
      return draft && !known.includes(draft.source) ? { name, language, draft } : [];
    })
    .sort((one, other) => one.draft.at - other.draft.at);
}
