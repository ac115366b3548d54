import { expect, test } from 'vitest';
import { DEFAULT_VIEW } from '../../../src/drawing/view';
import { readGraph } from '../../../src/formats/graphs/read-graph';
import { finish } from '../../../src/graph/job';
import { Cursor } from '../../../src/run/cursor';
import { narrate } from '../../../src/run/narration';
import { algorithmsOfRun } from '../../../src/run/phases';
import { applyChanges, DEFAULT_SETUP } from '../../../src/run/setup';
import { Timeline } from '../../../src/run/timeline';
import { findNamedMoment } from '../../../src/teaching/lessons/named-moments';
import { readLesson } from '../../../src/teaching/lessons/read-lesson';
import { addStop } from '../../../src/teaching/lessons/write-stop';
import { edgesInWords } from '../../support/graphs';
import { timelineOf } from '../../support/runs';

/** The block opens on line 6. */
const lesson = (version, text, flags = '') =>
  `---\nversion: ${version}\ntitle: T\n---\n## S\n\`\`\`graph ${flags}\n${text}\n\`\`\`\nWords.\n`;

function graphIn(source) {
  const { drawn } = readLesson(source).stops.at(-1).mazes[0].setup;
  return `${drawn.names} ${edgesInWords(drawn)}`;
}

// The readings of version 1 are those that release 0.1.0 gives.
test.each([
  ['A -> B 3\nB -> C 4', 'A,B,C A-B:3 B-C:4', 'A,B,C A>B:3 B>C:4'],
  ["{'A': ['C'], 'B': ['A']}", 'A,C,B A-C:1 A-B:1', 'A,B,C A>C:1 B>A:1'],
  ['3 1 5\n1 2 6', '3,1,2 3-1:5 1-2:6', '1,2,3 1-2:6 1-3:5'],
  ['5 2\n1 2 7\n2 3 8', '1,2,3 1-2:7 2-3:8', '1,2,3,4,5 1-2:7 2-3:8'],
  ['0 1 0\n1 0 1\n0 1 0', 'A,B,C A-B:1 B-C:1', '0,1,2 0-1:1 1-2:1'],
  [
    'digraph { edge [label=3]; a [label=Ash]; a -> b; b -> c [label="7 km"] }',
    'a,b,c a-b:1 b-c:1',
    'Ash,b,c Ash>b:3 b>c:7',
  ],
  ['Source,Target,Type,Weight\nA,B,Directed,2\nB,C,Directed,2', 'A,B,C A-B:2 B-C:2', 'A,B,C A>B:2 B>C:2'],
  // The block's name says that it is no grid of costs.
  ['1 3 1\n1 5 1\n4 2 1', '1,3,5,4,2 1-3:1 1-5:1 4-2:1', '1,2,3,4,5 1-3:1 1-5:1 2-4:1'],
])('%j keeps its meaning in version 1, and is read as written in version 2', (text, first, second) => {
  expect([graphIn(lesson(1, text)), graphIn(lesson(2, text))]).toEqual([first, second]);
});

test.each([
  ['A B 1\nB A 1\nB C 2', 'A,B,C A-B:1 B-C:2', '--directed', 'A,B,C A>B:1 B>A:1 B>C:2'],
  ['0 4 999\n4 0 5\n999 5 0', 'A,B,C A-B:4 A-C:999 B-C:5', '--no-edge 999', '0,1,2 0-1:4 1-2:5'],
])('%j asks nothing in version 1, and takes a flag in version 2', (text, first, flags, second) => {
  expect(graphIn(lesson(1, text))).toBe(first);
  expect(() => readLesson(lesson(2, text))).toThrow(new RegExp(`^Line 6: .*${flags}`, 's'));
  expect(graphIn(lesson(2, text, flags))).toBe(second);
});

test('version 1 tells its author how to get one-way edges', () => {
  expect(readLesson(lesson(1, 'A -> B')).warnings.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('version 1 and not 2'),
  ]);
});

test.each([
  ['directed', /^Line 6: .*--directed.*not “directed”/],
  ['--no-edge', /^Line 6: --no-edge needs a value/],
  ['--as tiles', /^Line 6: .*cannot be read as a maze/],
])('the flags %j are refused', (flags, message) => {
  expect(() => readLesson(lesson(2, 'A B 1', flags))).toThrow(message);
});

test.each([undefined, lesson(1, 'A B 1')])(
  'a directed graph that is added as a stop stays directed, in the draft %j',
  (draft) => {
    const { maze } = readGraph('P -> Q 0.5\nQ -> P 2\nQ -> R 0');
    const frame = new Cursor(
      timelineOf(applyChanges(DEFAULT_SETUP, { drawn: maze, solver: 'dijkstra' })),
    ).seek(0);
    expect(graphIn(finish(addStop(draft, frame, DEFAULT_VIEW)))).toBe('P,Q,R P>Q:0.5 Q>P:2 Q>R:0');
  },
);

test('a graph’s two ends are not called A and B, and a moment may name their phases either way', () => {
  const setup = applyChanges(DEFAULT_SETUP, { drawn: readGraph('A-B, B-C, C-D').maze });
  const timeline = new Timeline(setup, algorithmsOfRun(setup)).record();
  const sentenceAt = (name) =>
    narrate(new Cursor(timeline).seek(finish(findNamedMoment(timeline, name, undefined))));
  for (const phase of ['Find A', 'Find End 1'])
    expect(sentenceAt(`the end of ${phase}`)).toMatch(/is D, 3 moves away, so we call it End 1\.$/);
  for (const phase of ['Find B', 'Find End 2'])
    expect(sentenceAt(`the end of ${phase}`)).toMatch(/is A, 3 moves away, so we call it End 2\.$/);
});
