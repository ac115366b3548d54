import { DRAFT_FORMAT, type Draft } from '../../teaching/draft';
import { Records } from './records.svelte';
import { splitVersion1 } from './split-stored';

/** Texts that are being written, a record for each. */
export class Drafts extends Records<Draft> {
  /** Version 1 kept them all under `name` itself. */
  constructor(name: string) {
    super(`${name}/`, DRAFT_FORMAT, { isWork: true });
    let order = 0;
    splitVersion1(name, 'drafts', (id, source) => {
      const present = this.sourceOf(id);
      return (
        typeof source === 'string' &&
        (present === undefined ? this.set(id, { source, at: order++ }) : present === source)
      );
    });
  }

  sourceOf(id: string): string | undefined {
    return this.get(id)?.source;
  }

  keep(id: string, source: string): void {
    this.set(id, { source, at: Date.now() });
  }
}
