import { untrack } from 'svelte';
import type { EmbedOptions } from '../../../links/embed-parameters';
import { watchMedia } from '../../platform/watch-media.svelte';
import type { Playback } from '../playback/playback.svelte';
import { watchSight } from './in-sight';

/** How long the last step stays before a loop begins again. */
const REST_MS = 2000;

/**
 * Starts a run by itself and plays it again, but not under reduced motion. Off the screen, any playing waits.
 * Make it while a component initialises.
 */
export class SelfPlay {
  /** Whether it is between two turns of a loop. */
  isResting = $state(false);
  private isInSight = $state(false);
  private isWaitingToPlay = $state(false);

  readonly watch = watchSight((isInSight) => (this.isInSight = isInSight));

  constructor(playback: Playback, options: () => EmbedOptions) {
    const { player } = playback;
    const reducesMotion = watchMedia('(prefers-reduced-motion: reduce)');
    const autoplays = $derived(options().autoplay && !reducesMotion.current);
    const loops = $derived(options().loop && !reducesMotion.current);

    $effect(() => {
      if (!autoplays) return;
      this.isWaitingToPlay = true;
      return () => this.stop(playback);
    });

    $effect(() => {
      if (this.isInSight && this.isWaitingToPlay && playback.pendingBookmark === null) {
        this.isWaitingToPlay = false;
        untrack(() => player.send({ type: 'PLAY', way: player.way }));
      } else if (!this.isInSight && player.isPlaying) {
        this.isWaitingToPlay = true;
        untrack(() => player.send({ type: 'PAUSE' }));
      }
    });

    $effect(() => {
      this.isResting = loops && player.hasPlayedToEnd;
      if (!this.isResting) return;
      const timer = setTimeout(() => (this.isWaitingToPlay = true), REST_MS);
      return () => clearTimeout(timer);
    });
  }

  /** Pauses, and forgets any wish to play later. */
  stop(playback: Playback): void {
    this.isWaitingToPlay = false;
    playback.player.send({ type: 'PAUSE' });
  }
}
