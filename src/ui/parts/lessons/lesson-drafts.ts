import TEMPLATE from '../../../teaching/lessons/template.md?raw';
import { LINK_VERSION } from '../../../links/explore-link';
import { shortFingerprint } from '../../../links/fingerprint';
import { LONGEST_TITLE } from '../../../teaching/homework/assignment';
import { builtInLesson } from '../../../teaching/lessons/built-in';
import { readDrafts, writeDrafts, type Drafts } from '../../../teaching/programs/drafts';
import { Kept } from '../../platform/kept.svelte';

export const TEMPLATE_KEY = 'template';

export const isFromTemplate = (key: string): boolean => /^template(-\d+)?$/.test(key);

const kept = new Kept('lesson-drafts', readDrafts, writeDrafts);

/** The lessons that are being written, each under the name of what it was copied from. The latest is last. */
export const lessonDrafts = {
  /** The one that was last on screen, whether or not it has been changed. */
  lastOpened: undefined as string | undefined,
  get all(): Drafts {
    return kept.value;
  },
  get isStored(): boolean {
    return kept.isStored;
  },
  originalOf: (key: string): string | undefined =>
    isFromTemplate(key) ? TEMPLATE : builtInLesson(key)?.source,
  keep(key: string, source: string): void {
    kept.update((drafts) => ({ ...without(drafts, key), [key]: source }));
  },
  /** For another lesson from the template. */
  freshKey(): string {
    let key = TEMPLATE_KEY;
    for (let count = 2; key in kept.value; count++) key = `${TEMPLATE_KEY}-${count}`;
    return key;
  },
  remove(key: string): void {
    kept.update((drafts) => without(drafts, key));
  },
  /** Keeps a text from elsewhere, beside the others, and gives its key. */
  adopt(source: string): string {
    const key = `copy-${shortFingerprint(source)}`;
    if (!(key in kept.value)) this.keep(key, source);
    return key;
  },
};

const without = (drafts: Drafts, key: string): Drafts =>
  Object.fromEntries(Object.entries(drafts).filter(([each]) => each !== key));

export const writeLinkFor = (key: string): string => `#/write?v=${LINK_VERSION}&from=${key}`;

/** Without reading the lesson, which may have faults. */
export function draftTitle(source: string): string {
  return (
    /^title:[ \t]*["']?(.*?)["']?[ \t]*$/m.exec(source)?.[1].slice(0, LONGEST_TITLE) ||
    'A lesson with no title'
  );
}

export const titledAsCopy = (source: string): string =>
  source.replace(/^(title:.*?)(["']?)[ \t]*$/m, '$1 (copy)$2');
