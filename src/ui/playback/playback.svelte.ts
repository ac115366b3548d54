import type { Setup } from '../../algorithms/setup';
import type { PlayerEvent } from '../../player/machine';
import { recordInSlices } from '../../player/recorder';
import { Cursor } from '../../timeline/cursor';
import { findBookmark, type Bookmark } from '../../timeline/moments';
import { Timeline, type Span } from '../../timeline/timeline';
import { Player } from './player.svelte';

/** On the way to a bookmark, the picture catches up with the recording once in this many slices. */
const SLICES_BETWEEN_GLIMPSES = 20;

interface Recorded {
  spans: readonly Span[];
  status: Timeline['status'];
  progress: number;
}

/** One run at a time: it records a setup, and gives the frame at the player's position. */
export class Playback {
  readonly player = new Player();
  timeline: Timeline;
  recorded: Recorded = $state.raw({ spans: [], status: 'recording', progress: 0 });
  /** Where to go once the recording gets there. */
  awaited: Bookmark | null = $state.raw(null);

  private cancelRecording = (): void => {};
  private readonly cursor = $derived.by(() => new Cursor(this.timeline));
  readonly isRecording = $derived(this.recorded.status === 'recording');

  readonly frame = $derived.by(() => {
    // The colour scale and the next step can change until the recording ends.
    void this.isRecording;
    return this.cursor.seek(this.player.position);
  });

  constructor(setup: Setup, bookmark: Bookmark) {
    this.timeline = $state.raw(new Timeline(setup));
    this.record(bookmark);
  }

  /** Drops the old run, and opens a new one paused at the bookmark. */
  load(setup: Setup, bookmark: Bookmark): void {
    this.cancelRecording();
    this.timeline = new Timeline(setup);
    this.record(bookmark);
  }

  /** An event from the user, whose wish to be somewhere outranks an awaited bookmark. */
  send(event: PlayerEvent): void {
    if (event.type !== 'SPEED') this.awaited = null;
    this.player.send(event);
  }

  /** Pauses at a bookmark, now or as soon as it is recorded. */
  goTo(bookmark: Bookmark): void {
    this.player.send({ type: 'PAUSE' });
    this.awaited = bookmark;
    this.approachBookmark(true);
  }

  stop(): void {
    this.cancelRecording();
    this.player.stop();
  }

  private record(bookmark: Bookmark): void {
    this.awaited = bookmark;
    let slices = 0;
    this.cancelRecording = recordInSlices(this.timeline, () =>
      this.publish('RECORDED', ++slices % SLICES_BETWEEN_GLIMPSES === 0),
    );
    this.publish('LOAD', true);
  }

  private publish(type: 'LOAD' | 'RECORDED', glimpse: boolean): void {
    const { spans, status, progress, length } = this.timeline;
    this.recorded = { spans: spans.map((span) => ({ ...span })), status, progress };
    this.player.send({ type, length, recording: status === 'recording' });
    this.approachBookmark(glimpse);
  }

  private approachBookmark(glimpse: boolean): void {
    if (this.awaited === null) return;
    const position = findBookmark(this.timeline, this.awaited);
    if (position !== null) this.send({ type: 'SEEK', position });
    else if (glimpse) this.player.send({ type: 'SEEK', position: this.timeline.length });
  }
}
