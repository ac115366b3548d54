import { expect, test } from 'vitest';
import { frameWriter } from '../../src/formats/writers/frame-text';
import { writeToString } from '../../src/formats/writers/text-writer';
import { frameAtEndOf, timelineOf } from '../support/runs';

test('the text shows every distance in a flood, then those of the path alone', () => {
  const timeline = timelineOf({ rows: 1, cols: 5, start: 'b1', goals: ['e1'], stopAtGoal: false });
  const art = (middle) => `+---+   +---+---+---+\n${middle}\n+---+---+---+---+---+\n`;
  expect(writeToString(frameWriter(frameAtEndOf(timeline, 'solve')))).toBe(art('| 1   S   1   2   G'));
  expect(writeToString(frameWriter(frameAtEndOf(timeline, 'walk-back')))).toBe(art('|     S   1   2   G'));
});

test('distances past 999 keep the walls in line', () => {
  const frame = frameAtEndOf(timelineOf({ rows: 70, cols: 70 }), 'longest');
  const lines = writeToString(frameWriter(frame)).trimEnd().split('\n');
  expect(frame.span.farthest).toBeGreaterThan(999);
  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([281]));
  expect(lines.join()).toContain((frame.span.farthest - 1).toString(36));
});
