import { untrack } from 'svelte';
import type { Operation } from '../../../player/operation';
import { Work } from '../../platform/work.svelte';
import type { Export } from './exports';

/** An export that is kept up to date with what `begin` reads. Call it while a component initialises. */
export function keepPrepared(begin: () => Export | ((operation: Operation) => Promise<Export>)): {
  readonly current: Export;
  work: Work;
} {
  const work = new Work();
  let current = $state.raw<Export>({});
  const onError = (error: unknown): void => {
    if (!(error instanceof DOMException)) throw error;
    current = { problem: error.message };
  };
  $effect.pre(() => {
    const prepare = begin();
    current = typeof prepare === 'function' ? {} : prepare;
    if (typeof prepare === 'function')
      untrack(() => work.start(async (operation) => (current = await prepare(operation)), { onError }));
    return () => work.cancel();
  });
  return {
    work,
    get current() {
      return current;
    },
  };
}
