import { expect, test } from 'vitest';
import { frameWriting } from '../../src/formats/writers/frame-text';
import { written } from '../../src/formats/writers/writing';
import { frameAtEndOf, timelineOf } from '../support/runs';

test('the text shows every distance in a flood, then those of the path alone', () => {
  const timeline = timelineOf({ rows: 1, cols: 5, start: 'b1', goals: ['e1'], stopAtGoal: false });
  const art = (middle) => `+---+   +---+---+---+\n${middle}\n+---+---+---+---+---+\n`;
  expect(written(frameWriting(frameAtEndOf(timeline, 'solve')))).toBe(art('| 1   S   1   2   G'));
  expect(written(frameWriting(frameAtEndOf(timeline, 'walk-back')))).toBe(art('|     S   1   2   G'));
});

test('distances past 999 keep the walls in line', () => {
  const frame = frameAtEndOf(timelineOf({ rows: 70, cols: 70 }), 'longest');
  const lines = written(frameWriting(frame)).trimEnd().split('\n');
  expect(frame.span.farthest).toBeGreaterThan(999);
  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([281]));
  expect(lines.join()).toContain((frame.span.farthest - 1).toString(36));
});
