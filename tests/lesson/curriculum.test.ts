import { describe, expect, test } from 'vitest';
import { checkLesson } from '../../src/lesson/check-lesson';
import { NOTE_TITLES } from '../../src/lesson/lesson';
import { readLesson } from '../../src/lesson/read-lesson';
import { Staging } from '../../src/lesson/staging';
import { LESSONS } from '../support/lessons';

describe.each(LESSONS)('$file', ({ source }) => {
  test('every moment, figure, check and answer resolves', () => {
    expect(() => checkLesson(source)).not.toThrow();
  });

  test('it is short, has notes, and has the learner act at least every third stop', () => {
    const { stops, notes, minutes, summary, practice, class: className } = readLesson(source);
    expect(stops.length).toBeGreaterThanOrEqual(6);
    expect(stops.length).toBeLessThanOrEqual(12);
    expect(
      [minutes, summary, practice, className, ...Object.keys(NOTE_TITLES).map((name) => notes[name])].every(
        Boolean,
      ),
    ).toBe(true);
    expect(
      stops.map(({ question, allow }) => (question || allow.length > 0 ? 'a' : '-')).join(''),
    ).not.toContain('---');
    for (const stop of stops) {
      const staging = new Staging(stop);
      const words = [stop.prose, stop.question?.prompt].flatMap((text) =>
        text ? staging.fill(text).match(/\S*\w\S*/g) : [],
      );
      expect(words.length, stop.title).toBeLessThan(70);
    }
  });
});
