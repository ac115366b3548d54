import type { Job } from '../../../graph/job';
import type { PlayerEvent } from '../../../player/player-machine';
import { Cursor, type Frame } from '../../../run/cursor';
import {
  findBookmark,
  findMoment,
  isSolved,
  phaseBoundary,
  phaseOpening,
  type Bookmark,
  type Direction,
} from '../../../run/moments';
import { PHASE_IDS } from '../../../run/phases';
import { rangeOf, shownSpans } from '../../../run/ranges';
import type { Span, Timeline } from '../../../run/timeline';
import { Work } from '../../platform/work.svelte';
import type { Playable } from './playable';
import { Player } from './player.svelte';

/** While recording towards a bookmark, the picture is updated once in this many slices. */
const SLICES_BETWEEN_PREVIEWS = 20;

interface Recorded {
  /** The phases that the timeline shows. */
  spans: readonly Span[];
  length: number;
  status: Timeline['status'];
}

/** One run at a time: it records a timeline, and gives the frame at the player's position. */
export class Playback implements Playable {
  readonly player = new Player();
  timeline: Timeline;
  recorded: Recorded = $state.raw({ spans: [], length: 0, status: 'recording' });
  /** Where to go once the recording gets there. */
  pendingBookmark: Bookmark | null = $state.raw(null);

  readonly jumps: Playable['jumps'] = {
    phase: (from, way) => phaseOpening(this.recorded, from, way),
    phaseEnd: (from, way) => phaseBoundary(this.recorded, from, way),
  };

  readonly recording = new Work();
  private readonly seeking = new Work();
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
    private phases: readonly string[] = PHASE_IDS,
  ) {
    this.timeline = $state.raw(timeline);
    this.record(bookmark);
  }

  /** The frame for text views, updated at the throttled rate. Do not keep it: its board changes in place. */
  get frameToRead(): Frame {
    void [this.timeline, this.isRecording];
    return this.player.words.read(() => this.frame);
  }

  /** Drops the old run, and opens a new one paused at the bookmark. */
  load(timeline: Timeline, bookmark: Bookmark, limit = Infinity, phases = this.phases): void {
    this.seeking.cancel();
    this.timeline = timeline;
    this.limit = limit;
    this.phases = phases;
    this.record(bookmark);
  }

  /** As `load`, at the end of the route. That much is recorded at once, so no half-done search is ever shown. */
  loadSolved(timeline: Timeline, phases: readonly string[]): void {
    const job = timeline.recordJob();
    while (!isSolved(timeline) && !job.next().done);
    this.seeking.cancel();
    this.timeline = timeline;
    this.phases = phases;
    this.record(timeline.spans.findLast(({ subject }) => subject !== 'diameter')?.end ?? 0, job);
  }

  /** Leaves the other phases off the timeline, unless the run has none of these. */
  showOnly(phases: readonly string[]): void {
    this.phases = phases;
    this.publish('RECORDED', false);
  }

  /** An event from the user. Any move drops the pending bookmark. */
  send(event: PlayerEvent): void {
    if (event.type !== 'SPEED') {
      this.pendingBookmark = null;
      this.seeking.cancel();
    }
    this.player.send(event);
  }

  /** Pauses at a bookmark, now or as soon as it is recorded. */
  goTo(bookmark: Bookmark): void {
    this.player.send({ type: 'PAUSE' });
    this.pendingBookmark = bookmark;
    this.seekPendingBookmark(true);
  }

  goToMoment(way: Direction): void {
    this.send({ type: 'PAUSE' });
    this.seeking.run(findMoment(this.timeline, this.player.position, way), (position) => this.goTo(position));
  }

  stop(): void {
    this.recording.cancel();
    this.seeking.cancel();
    this.player.stop();
  }

  private record(bookmark: Bookmark, job: Job<unknown> = this.timeline.recordJob()): void {
    this.pendingBookmark = bookmark;
    let slices = 0;
    this.publish('LOAD', true);
    this.recording.run(job, () => this.publish('RECORDED', true), {
      onProgress: () => this.publish('RECORDED', ++slices % SLICES_BETWEEN_PREVIEWS === 0),
    });
  }

  private publish(type: 'LOAD' | 'RECORDED', showsPreview: boolean): void {
    const { status } = this.timeline;
    const length = Math.min(this.limit, this.timeline.length);
    const all = this.timeline.spans
      .filter(({ start }) => start === 0 || start < length)
      .map((span) => ({ ...span }));
    const spans = shownSpans(all, this.phases);
    const ranges = spans.map(({ start, end }) => rangeOf({ start, end: Math.min(end, length) }));
    this.recorded = { spans, length, status };
    this.player.send({ type, length, ranges, recording: status === 'recording' });
    this.seekPendingBookmark(showsPreview);
  }

  private seekPendingBookmark(showsPreview: boolean): void {
    if (this.pendingBookmark === null) return;
    const position = findBookmark(this.timeline, this.pendingBookmark);
    if (position !== null) this.send({ type: 'SEEK', position });
    else if (showsPreview) this.player.send({ type: 'SEEK', position: this.timeline.length });
  }
}
