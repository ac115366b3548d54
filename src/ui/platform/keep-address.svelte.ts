import { untrack } from 'svelte';
import { packSetup } from '../../links/setup-parameters';
import type { Setup } from '../../run/setup';
import { address } from './address.svelte';
import { Work } from './work.svelte';

const MOVING_INTERVAL_MS = 1000;

/**
 * For a screen's set-up: keeps its state in the address, at once when at rest and now and then when moving.
 * A screen whose maze may be huge gives its `setup`, which is then packed in slices before `hash` is called.
 */
export function keepAddress(
  hash: () => string,
  isMoving?: () => boolean,
  setup?: () => Setup | undefined,
): void {
  const packing = new Work();
  $effect.pre(() => {
    const shown = setup?.();
    if (shown) untrack(() => packing.run(packSetup(shown)));
    return () => packing.cancel();
  });

  $effect(() => {
    address.pending = hash;
    let timer: ReturnType<typeof setInterval> | undefined;
    if (!packing.isBusy) {
      if (isMoving?.()) timer = setInterval(() => address.keep(hash()), MOVING_INTERVAL_MS);
      else {
        address.keep(hash());
        address.pending = undefined;
      }
    }
    return () => {
      address.pending = undefined;
      clearInterval(timer);
    };
  });
}
