import type { PlayerEvent } from '../../../player/machine';
import type { Bookmark, Way } from '../../../run/moments';
import type { Player } from './player.svelte';

/** The position to jump to from another. */
type Jump = (from: number, way: Way) => number;

/** What the player's bar and keys drive: one run, or several in a race. */
export interface Playable {
  readonly player: Player;
  readonly recorded: {
    spans: readonly { id: string; title: string; start: number; end: number }[];
    progress: number;
  };
  readonly isRecording: boolean;
  /** Where it will go once the recording gets there. */
  readonly awaited?: Bookmark | null;
  readonly jumps: { moment?: Jump; phase: Jump; phaseEnd: Jump };
  send(event: PlayerEvent): void;
  /** Pauses there. */
  goTo(position: number | 'end'): void;
}
