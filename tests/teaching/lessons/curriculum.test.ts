import { describe, expect, test } from 'vitest';
import { finish } from '../../../src/graph/job';
import { checkLesson } from '../../../src/teaching/lessons/check-lesson';
import { NOTE_TITLES } from '../../../src/teaching/lessons/lesson';
import { readLesson } from '../../../src/teaching/lessons/read-lesson';
import { recordStop } from '../../../src/teaching/lessons/showable';
import { StopRun } from '../../../src/teaching/lessons/stop-run';
import { LESSONS } from '../../support/lessons';
import { replies, singleChanges } from '../../support/replies';

describe.each(LESSONS)('$file', ({ source }) => {
  test('every moment, figure, check and answer resolves', () => {
    expect(() => checkLesson(source)).not.toThrow();
  });

  test('it suits a touch screen and a keyboard as well as a mouse', () => {
    expect(source).not.toMatch(/click|\btap (a|the|on|it)\b/i);
  });

  test('a figure agrees with its noun, whatever the learner changes or answers', () => {
    for (const section of source.split(/^## /m).filter((text) => /^allow:/m.test(text)))
      expect(section).not.toMatch(/\}\** (move|cell|step|loop|passage|wall|route|pair|flood)s\b/);
    for (const stop of readLesson(source).stops.filter(({ question }) => question))
      for (const [, reply] of replies(stop)) expect(reply).not.toMatch(/(^|\s)1 [a-z]{3,}s\b/);
  });

  test('no words of the opening stay beside a picture that has moved on', () => {
    for (const stop of readLesson(source).stops.filter(({ play, afterwards }) => play && !afterwards)) {
      const run = finish(StopRun.record(stop));
      expect(stop.question, stop.title.text).toBeUndefined();
      for (const text of [stop.prose, stop.aside?.text].filter(Boolean))
        expect(run.fill(text, undefined, stop.play)).toBe(run.fill(text));
    }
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
      stops.map(({ question, allow, walk }) => (question || walk || allow.length > 0 ? 'a' : '-')).join(''),
    ).not.toContain('---');
    for (const stop of stops) {
      const run = finish(StopRun.record(stop));
      const words = [stop.prose, stop.question?.prompt].flatMap((text) =>
        text ? run.fill(text).match(/\S*\w\S*/g) : [],
      );
      expect(words.length, stop.title.text).toBeLessThan(70);
    }
  });
});

const stopOf = (slug, number) =>
  readLesson(LESSONS.find((lesson) => lesson.slug === slug).source).stops[number - 1];

test('step 2 of the proof is true from every root, and its prose allows for an end that is M', () => {
  const stop = stopOf('why-two-floods', 6);
  const holds = (run, claim) => run.fill({ text: `{${claim}}`, line: 1 }) === 'yes';
  const runs = singleChanges(stop).map(([, setup]) => finish(recordStop(stop, setup)));
  for (const run of runs) {
    expect(holds(run, 'moves(C, D) = moves(C, M) + moves(M, D)')).toBe(true);
    expect(holds(run, 'moves(A, D) = moves(A, M) + moves(M, D)')).toBe(true);
  }
  expect(runs.some((run) => holds(run, 'D = M'))).toBe(true);
  expect(stop.prose.text).toContain('or one of them is M');
});
