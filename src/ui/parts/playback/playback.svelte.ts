import type { PlayerEvent } from '../../../player/machine';
import { recordInSlices } from '../../../player/recorder';
import { Cursor, type Frame } from '../../../run/cursor';
import {
  findBookmark,
  notableMoment,
  phaseBoundary,
  phaseOpening,
  type Bookmark,
} from '../../../run/moments';
import type { Span, Timeline } from '../../../run/timeline';
import type { Playable } from './playable';
import { Player } from './player.svelte';

/** On the way to a bookmark, the picture catches up with the recording once in this many slices. */
const SLICES_BETWEEN_GLIMPSES = 20;

interface Recorded {
  spans: readonly Span[];
  status: Timeline['status'];
  progress: number;
}

/** One run at a time: it records a timeline, and gives the frame at the player's position. */
export class Playback implements Playable {
  readonly player = new Player();
  timeline: Timeline;
  recorded: Recorded = $state.raw({ spans: [], status: 'recording', progress: 0 });
  /** Where to go once the recording gets there. */
  awaited: Bookmark | null = $state.raw(null);

  readonly jumps: Playable['jumps'] = {
    moment: (from, way) => notableMoment(this.timeline, from, way),
    phase: (from, way) => phaseOpening(this.timeline, from, way),
    phaseEnd: (from, way) => phaseBoundary(this.timeline, from, way),
  };

  private cancelRecording = (): void => {};
  private readonly cursor = $derived.by(() => new Cursor(this.timeline));
  readonly isRecording = $derived(this.recorded.status === 'recording');

  readonly frame = $derived.by(() => {
    // The colour scale and the next step can change until the recording ends.
    void this.isRecording;
    return this.cursor.seek(this.player.position);
  });

  constructor(
    timeline: Timeline,
    bookmark: Bookmark,
    /** The positions past this one are left off. */
    private limit = Infinity,
  ) {
    this.timeline = $state.raw(timeline);
    this.record(bookmark);
  }

  /** The frame, for views that put it into words. Ask for it at each use: a kept one has a newer board. */
  get frameToRead(): Frame {
    void [this.timeline, this.isRecording];
    return this.player.words.read(() => this.frame);
  }

  /** Drops the old run, and opens a new one paused at the bookmark. */
  load(timeline: Timeline, bookmark: Bookmark, limit = Infinity): void {
    this.cancelRecording();
    this.timeline = timeline;
    this.limit = limit;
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
    const { status, progress } = this.timeline;
    const length = Math.min(this.limit, this.timeline.length);
    const spans = this.timeline.spans.filter(({ start }) => start < length).map((span) => ({ ...span }));
    this.recorded = { spans, status, progress };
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
