import { SLICE_SIZE, type Job } from '../graph/job';
import { PHASE_IDS } from './phases';
import type { Timeline } from './timeline';

/** Forwards or backwards. */
export type Direction = 1 | -1;

/** Some phases of a timeline, in order. */
interface Phases {
  spans: readonly { start: number; end: number }[];
  length: number;
}

/** The nearest position that way where one phase gives way to another, or the end of the timeline. */
export function phaseBoundary({ spans, length }: Phases, from: number, way: Direction): number {
  if (way === 1) return spans.find(({ end }) => end > from)?.end ?? length;
  return spans.findLast(({ start }) => start < from)?.start ?? 0;
}

/** The first step of the next phase, or going back of this one and then of the one before. */
export function phaseOpening({ spans, length }: Phases, from: number, way: Direction): number {
  const openings = spans.map(({ start }) => (start === 0 ? 0 : start + 1));
  if (way === 1) return openings.find((position) => position > from) ?? length;
  return openings.findLast((position) => position < from) ?? 0;
}

/** The nearest notable position that way: one that the algorithm names, or the end of a phase. */
export function* findMoment(timeline: Timeline, from: number, way: Direction): Job<number> {
  const boundary = phaseBoundary(timeline, from, way);
  const tests = Object.values(timeline.spanAt(Math.max(from, boundary)).algorithm.moments ?? {});
  if (tests.length === 0 || from === boundary) return boundary;
  for (let position = from + way; position !== boundary; position += way) {
    if ((position - from) % SLICE_SIZE === 0) yield (position - from) / (boundary - from);
    const context = timeline.contextAt(position);
    if (tests.some((test) => test(context))) return position;
  }
  return boundary;
}

/** Whether recording has got past the route or the spanning tree. */
export function isSolved({ findings }: Timeline): boolean {
  return findings.route !== undefined || findings.tree !== undefined;
}

/** A position that may not be recorded yet, or that is carried over from another run. */
export type Bookmark = number | 'end' | { phase: string; offset: number | 'end' };

export const MADE: Bookmark = { phase: 'costs', offset: 'end' };
export const READY: Bookmark = { phase: 'solve', offset: 1 };
export const SOLVED: Bookmark = { phase: 'walk-back', offset: 'end' };

/** The place within its phase, which keeps its meaning when earlier phases change their length. */
export function bookmarkAt(timeline: Timeline, position: number): Bookmark {
  if (position === 0) return 0;
  const { id, start, end } = timeline.spanAt(position);
  return { phase: id, offset: position === end ? 'end' : position - start };
}

/** Null until recording has got far enough to tell. */
export function findBookmark(timeline: Timeline, bookmark: Bookmark): number | null {
  const { length, spans } = timeline;
  const fallback = timeline.status === 'recording' ? null : length;
  if (bookmark === 'end') return fallback;
  if (typeof bookmark === 'number') return bookmark <= length ? bookmark : fallback;

  const span = spans.find(({ id }) => id === bookmark.phase);
  // A phase that this run lacks: no loops to add, no route to walk back, or no two floods.
  if (!span) return fallback === null ? null : endOfPhaseBefore(timeline, bookmark.phase);
  const wanted = bookmark.offset === 'end' ? Infinity : span.start + bookmark.offset;
  if (wanted <= span.end) return wanted;
  return span.end < length ? span.end : fallback;
}

function endOfPhaseBefore({ spans }: Timeline, missing: string): number {
  const earlier = PHASE_IDS.slice(0, PHASE_IDS.indexOf(missing));
  return spans.findLast(({ id }) => earlier.includes(id))?.end ?? 0;
}
