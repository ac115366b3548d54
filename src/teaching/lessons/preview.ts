// What the list of lessons shows of each. It is plain data, so the build precomputes it for the built-in ones.
import type { Picture } from '../../drawing/picture';
import type { Job } from '../../graph/job';
import { readExploreLink, writeExploreLink } from '../../links/explore-link';
import { SPEEDS } from '../../player/speeds';
import { Cursor } from '../../run/cursor';
import { Timeline } from '../../run/timeline';
import type { Lesson, Stop } from './lesson';
import { StopRun } from './stop-run';
import { stopPicture } from './stop-picture';

/** A lesson's cover: the last moment of one of its stops. */
export interface Cover {
  /** The query of a link to that moment in Explore. */
  query: string;
  hide: Stop['hide'];
}

export interface Preview extends Pick<Lesson, 'title' | 'summary' | 'class' | 'minutes'> {
  stopCount: number;
  /** Left out for a user's own lesson, whose cover is found when it is shown. */
  cover?: Cover;
}

export function previewOf(lesson: Lesson): Preview {
  const { title, summary, minutes, stops } = lesson;
  return { title, summary, class: lesson.class, minutes, stopCount: stops.length };
}

export function* findCover({ stops, cover }: Lesson): Job<Cover> {
  const stop = stops[cover];
  const run = yield* StopRun.record({ ...stop, mazes: stop.mazes.slice(0, 1) });
  const step = yield* run.positionJob(stop.play ?? stop.at);
  const link = writeExploreLink({ setup: run.setup, view: stop.view, speed: SPEEDS[0], step });
  return { query: link.split('?')[1], hide: stop.hide };
}

export interface CoverPicture {
  picture: Picture;
  isBeads: boolean;
}

/** `entry.lesson` is read only where the preview has no cover. */
export function* pictureOfCover(entry: { preview: Preview; lesson: Lesson }): Job<CoverPicture> {
  const { query, hide } = entry.preview.cover ?? (yield* findCover(entry.lesson));
  const { setup, view, step } = readExploreLink(query);
  const position = Number(step);
  const timeline = new Timeline(setup);
  for (const share of timeline.recordJob()) {
    // The phases after the cover's own are not needed.
    if (timeline.spanAt(position) !== timeline.spans.at(-1)) break;
    yield share;
  }
  const frame = new Cursor(timeline).seek(position);
  return { picture: stopPicture({ view, hide }, frame), isBeads: view.form === 'beads' };
}
