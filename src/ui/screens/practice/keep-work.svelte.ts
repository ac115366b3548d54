import { untrack } from 'svelte';
import { writeQuery } from '../../../links/parameters';
import { writePracticeLink, type PracticeChoice } from '../../../teaching/practice/practice-link';
import { homework } from '../../parts/homework/homework.svelte';
import { keepAddress } from '../../platform/keep-address.svelte';

/** Keeps a screen's work in its address, and with the pupil's assignment if it is a part of that. */
export function keepWork(
  choice: PracticeChoice,
  work: () => Record<string, string>,
  isBegun: () => boolean,
): void {
  const page = homework.pageOfPractice(choice);
  keepAddress(() => writePracticeLink(choice, work()));
  $effect(() => {
    const query = writeQuery(work(), { maze: '', moves: '', feedback: '' }).slice(1);
    if (isBegun()) untrack(() => page?.write([query]));
  });
}
