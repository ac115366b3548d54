import { DRAFT_FORMAT, type Draft } from '../../teaching/draft';
import { dayAndTime } from './dates';
import { migrateVersion1 } from './migrate';
import { Records } from './records.svelte';

/** Version 1 kept no times, so its drafts have their places in its list, which are far below this. */
const EARLIEST_TIME = 1e9;

/** When it was last changed, where that is known. */
export const changedOn = ({ at }: Draft): string => (at > EARLIEST_TIME ? dayAndTime(at) : '');

/** Of an older page's text for a draft that this one has changed too. */
export const besideKey = (id: string): string => `${id}-older`;

/** Texts that are being written, a record for each. */
export class Drafts extends Records<Draft> {
  /** Version 1 kept them all under `name` itself. */
  constructor(name: string) {
    super(`${name}/`, DRAFT_FORMAT, { isWork: true });
    let order = 0;
    migrateVersion1(name, 'drafts', ({ id, value: source, was }) => {
      const present = this.sourceOf(id);
      if (typeof source !== 'string' || source === present) return source === present;
      // A draft that has been changed here is not replaced by what an older page has made of it.
      const key = present === undefined || was(present) ? id : besideKey(id);
      return this.set(key, { source, at: order++ });
    });
  }

  sourceOf(id: string): string | undefined {
    return this.get(id)?.source;
  }

  keep(id: string, source: string): void {
    this.set(id, { source, at: Date.now() });
  }
}
