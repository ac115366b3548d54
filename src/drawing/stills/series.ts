import type { Job } from '../../graph/job';
import { Cursor } from '../../run/cursor';
import type { Timeline } from '../../run/timeline';
import { pictureOf } from '../picture';
import type { View } from '../view';
import { stillOf, type Captions, type Still } from './still';

/** Some moments of a run, for slides. */
export interface Series {
  timeline: Timeline;
  positions: readonly number[];
  view: View;
  captions: Captions;
}

/** Gives the still at any of the positions, all of one size. Each is valid until the next is asked for. */
export function* stillsOf({ timeline, positions, view, captions }: Series): Job<(position: number) => Still> {
  const cursor = new Cursor(timeline);
  let least = { width: 0, height: 0 };
  const stillAt = (position: number): Still =>
    stillOf(pictureOf(cursor.seek(position), view), captions, least);
  for (const position of positions) {
    least = stillAt(position);
    yield;
  }
  return stillAt;
}

/** As in "step-007.svg". The names of a run's steps sort in their order. */
export function frameName({ length }: Timeline, position: number, ending: string): string {
  return `step-${String(position).padStart(String(length).length, '0')}.${ending}`;
}
