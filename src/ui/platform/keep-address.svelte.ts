import { patiently } from '../../graph/memo';
import { address } from './address.svelte';
import { Work } from './work.svelte';

const MOVING_INTERVAL_MS = 1000;

/** For a screen's set-up: keeps its state in the address, at once when at rest and now and then when moving. */
export function keepAddress(hash: () => string, isMoving: () => boolean = () => false): void {
  // Writing the address of a huge maze takes a while, the first time.
  const work = new Work();

  function keep(isStill: boolean): void {
    work.run(patiently(hash), (text) => {
      if (isStill) address.ahead = undefined;
      address.keep(text);
    });
  }

  $effect(() => {
    address.ahead = hash;
    const timer = isMoving() ? setInterval(() => work.isBusy || keep(false), MOVING_INTERVAL_MS) : undefined;
    if (timer === undefined) keep(true);
    return () => {
      address.ahead = undefined;
      clearInterval(timer);
      work.cancel();
    };
  });
}
