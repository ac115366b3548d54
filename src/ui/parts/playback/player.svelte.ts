import { createActor } from 'xstate';
import { playerMachine, type PlayerEvent } from '../../../player/player-machine';
import { ThrottledPosition } from './throttled-position.svelte';

const TRANSITION_MS = 180;
const FLIGHT_MS = 500;
/** In steps a second. Any faster, and a flight could not be followed. */
const MAX_FLIGHT_SPEED = 2;
/** In steps a second. Any faster, and a transition or a sentence would be a flicker. */
const MAX_ANIMATED_SPEED = 10;

/** The player machine, as reactive state. */
export class Player {
  private readonly actor = createActor(playerMachine).start();
  private snapshot = $state.raw(this.actor.getSnapshot());

  /** Whether somebody is dragging the timeline. */
  readonly isHeld = $derived(this.snapshot.context.isHeld);
  readonly position = $derived(this.snapshot.context.position);
  readonly length = $derived(this.snapshot.context.length);
  readonly speed = $derived(this.snapshot.context.speed);
  readonly way = $derived(this.snapshot.context.way);
  readonly isPlaying = $derived(this.snapshot.matches('playing'));
  readonly hasPlayedToEnd = $derived(this.snapshot.matches('ended') && this.way === 1);
  /** Playing, or being dragged. */
  readonly isMoving = $derived(this.isPlaying || this.isHeld);
  readonly words = new ThrottledPosition();

  constructor() {
    this.actor.subscribe((snapshot) => {
      this.snapshot = snapshot;
      this.words.follow(snapshot.context.position, this.isFast);
    });
  }

  /** How long a step may take to show. */
  get transitionMs(): number {
    if (this.isFast) return 0;
    return this.isPlaying ? Math.min(TRANSITION_MS, 900 / this.speed) : TRANSITION_MS;
  }

  /** How long a cell may take to fly to the queue. */
  get flightMs(): number {
    if (!this.isMoving) return FLIGHT_MS;
    return this.isHeld || this.speed > MAX_FLIGHT_SPEED ? 0 : Math.min(FLIGHT_MS, 900 / this.speed);
  }

  send(event: PlayerEvent): void {
    this.actor.send(event);
  }

  stop(): void {
    this.actor.stop();
  }

  private get isFast(): boolean {
    return this.isHeld || (this.isPlaying && this.speed > MAX_ANIMATED_SPEED);
  }
}
