import { createActor } from 'xstate';
import { playerMachine, type PlayerEvent } from '../../player/machine';

const TRANSITION_MS = 180;
/** In steps a second. Any faster, and a transition would be a flicker. */
const FASTEST_WITH_TRANSITIONS = 10;

/** The player machine, as reactive state. */
export class Player {
  private readonly actor = createActor(playerMachine).start();
  private snapshot = $state.raw(this.actor.getSnapshot());

  readonly position = $derived(this.snapshot.context.position);
  readonly length = $derived(this.snapshot.context.length);
  readonly speed = $derived(this.snapshot.context.speed);
  readonly way = $derived(this.snapshot.context.way);
  readonly isPlaying = $derived(this.snapshot.matches('playing'));

  constructor() {
    this.actor.subscribe((snapshot) => (this.snapshot = snapshot));
  }

  /** How long a step may take to show. */
  get transitionMs(): number {
    if (!this.isPlaying) return TRANSITION_MS;
    return this.speed > FASTEST_WITH_TRANSITIONS ? 0 : Math.min(TRANSITION_MS, 900 / this.speed);
  }

  send(event: PlayerEvent): void {
    this.actor.send(event);
  }

  stop(): void {
    this.actor.stop();
  }
}
