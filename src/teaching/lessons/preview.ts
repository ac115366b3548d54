// What a list of lessons shows of each. It is plain data, so the build works it out for the built-in ones.
import type { Picture } from '../../drawing/picture';
import type { Job } from '../../graph/job';
import { readExploreLink, writeExploreLink } from '../../links/explore-link';
import { SPEEDS } from '../../player/speeds';
import { Cursor } from '../../run/cursor';
import { Timeline } from '../../run/timeline';
import type { Lesson, Stop } from './lesson';
import { Staging } from './staging';
import { stopPicture } from './stop-picture';

/** The picture that stands for a lesson: one of its stops, as that stop ends. */
export interface Cover {
  /** Of a link to that moment in Explore. */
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

export function* findingCover({ stops, cover }: Lesson): Job<Cover> {
  const stop = stops[cover];
  const staging = yield* Staging.recording({ ...stop, mazes: stop.mazes.slice(0, 1) });
  const step = yield* staging.finding(stop.play ?? stop.at);
  const link = writeExploreLink({ setup: staging.setup, view: stop.view, speed: SPEEDS[0], step });
  return { query: link.split('?')[1], hide: stop.hide };
}

export function* picturingCover({ query, hide }: Cover): Job<{ picture: Picture; isBeads: boolean }> {
  const { setup, view, step } = readExploreLink(query);
  const timeline = yield* new Timeline(setup).recording();
  const frame = new Cursor(timeline).seek(Number(step));
  return { picture: stopPicture({ view, hide }, frame), isBeads: view.form === 'beads' };
}
