import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/formats/input-error';
import { decodeText } from '../../../src/formats/text/decode';
import { finish } from '../../../src/graph/job';
import { checkLesson } from '../../../src/teaching/lessons/check-lesson';
import { judge } from '../../../src/teaching/lessons/judge';
import { toHtml } from '../../../src/teaching/lessons/markdown';
import { PROGRESS_FORMAT } from '../../../src/teaching/lessons/progress';
import { StopRun } from '../../../src/teaching/lessons/stop-run';
import { FACTS, FUNCTIONS } from '../../../src/teaching/lessons/vocabulary';
import { fenced, guideExample, lessonWith } from '../../support/lessons';
import { fc } from '../../support/runs';

const RING = fenced(
  'maze',
  '+---+---+---+',
  '| S         |',
  '+   +   +   +',
  '|   |   |   |',
  '+   +---+   +',
  '|         G |',
  '+---+---+---+',
);

test("the guide's example is a sound lesson, and the guide names every figure", () => {
  expect(checkLesson(guideExample()).stops).toHaveLength(3);
  const guide = readFileSync('docs/writing-lessons.md', 'utf8');
  for (const name of Object.keys(FACTS)) expect(guide).toContain(`\`${name}\``);
  for (const name of Object.keys(FUNCTIONS)) expect(guide).toContain(`\`${name}(`);
});

test.each([
  ['cells - passages + 2 * (3 - 1)', '4'],
  ['diameter', '5'],
  ['length[the end of Longest path]', '4'],
  ['A[the end of Find A]', '**c3**'],
  ['numbered(2)', '**c1**, **b2** and **a3**'],
  ['routes(start, goal)', '2'],
  ['nearer(b2, b3)', null],
  ['count(looped)', '8'],
  ['moves(b2, b3)', '5'],
  ['oldest[the first finished layer]', '**b1**'],
  ['current[before the third take]', '**b1**'],
  ['reached[when greatest = 2 during Flood]', '4'],
  ['b2 in dead-ends and loops != 0', 'yes'],
])('{%s} is %s on the 3x3 ring', (figure, expected) => {
  const fill = () => {
    const [stop] = checkLesson(
      lessonWith(`${RING}${fenced('stop', 'at: the end of Flood')}{${figure}}`),
    ).stops;
    return finish(StopRun.record(stop)).fill(stop.prose).trim();
  };
  if (expected === null) expect(fill).toThrow('no such cell');
  else expect(fill()).toBe(expected);
});

test('every right answer is accepted, and each wrong one is told its own reason', () => {
  const ask = ['question: Q', 'cell: numbered(1)', 'because: right', 'otherwise: It is {distance(answer)}.'];
  const wrong = ['wrong:', '  - if: answer = start', '    say: the start'];
  const [stop] = checkLesson(
    lessonWith(RING + fenced('stop', 'at: the end of Flood') + fenced('ask', ...ask, ...wrong)),
  ).stops;
  const feedback = [0, 1, 3, 8].map(
    (cell) => judge(finish(StopRun.record(stop)), stop.question, cell).feedback,
  );
  expect(feedback).toEqual(['the start', 'right', 'right', 'It is 4.']);
});

// The body begins on line 7.
test.each([
  [fenced('stop', 'rows: 5', 'colls: 5'), 9, 'colls'],
  [fenced('stop', 'rows: 5', 'gen: maze'), 9, 'gen cannot be'],
  [fenced('stop', 'rows: 5', 'rows: 6'), 9, 'twice'],
  [fenced('stop', 'rows: 900'), 8, 'at most 200'],
  [fenced('stop', 'show: code, queue'), 8, 'queue'],
  [fenced('stop', 'at: 120'), 8, 'a moment is named'],
  [fenced('stop', 'at: the first hunt'), 8, 'no step called'],
  [fenced('stop', 'at: the end of Add loops'), 8, 'no phase'],
  [fenced('stop', 'at: the end of Flood', 'play: the end of Carve'), 9, 'must come after'],
  [fenced('stop', 'check: loops > 0'), 8, 'is false'],
  [fenced('stop', 'open: a1-c1'), 8, 'side by side'],
  [fenced('stpo', 'rows: 5'), 7, 'stpo'],
  ['```stop\nrows: 5\n\n## Another\n', 7, 'closing line'],
  [`${fenced('stop', 'rows: 5')}\n\n##Another\n\n${fenced('stop', 'rows: 6')}`, 12, 'a space after'],
  ['``stop\nrows: 5\n```\n\n## Another\n', 7, 'three backticks'],
  ['One.\n\nTwo {cels}.', 9, 'cels'],
  ['{cells} then\n{distance(goal)}', 8, 'no distance'],
  ['{cells + }', 7, 'ends too soon'],
  ['{cells', 7, 'no closing'],
  ['{constructor(1)}', 7, 'no function'],
  [`{${'('.repeat(5000)}}`, 7, 'too long'],
  [fenced('maze', '+---+', '| S |', '+---+', '| S |', '+---+'), 11, 'second start'],
  [fenced('maze', '+---+', '|   |'), 9, 'cut short'],
  [fenced('ask', 'question: Note: this', 'number: 1'), 8, 'quotes'],
  [fenced('ask', 'question: Q', 'number: 1', 'because: B'), 8, 'otherwise'],
  [
    fenced('ask', 'question: Q', 'because: B', 'options:', '  - {text: a, right: yes}', '  - text: b'),
    12,
    'must "say" why',
  ],
  [
    fenced('ask', 'question: Q', 'because: B', 'options:', '  - {text: a, say: s}', '  - {text: b, say: s}'),
    8,
    'None of',
  ],
])('a faulty lesson is refused with line and cause: %#', (body, line, cause) => {
  expect(() => checkLesson(lessonWith(body))).toThrow(new RegExp(`^Line ${line}: .*${cause}`));
});

test.each([
  ['', 'begins with'],
  ['---\ntitle: T\n---\n## S', 'version: 2'],
  ['---\nversion: 3\ntitle: T\n---\n## S', 'newer Mazewalk'],
  ['---\nversion: 1\ntitle: T\n---\n', 'no stops'],
  [lessonWith('x'.repeat(1_000_000)), 'at most 1 MB'],
])('a file that is no lesson is refused: %#', (source, cause) => {
  expect(() => checkLesson(source)).toThrow(cause);
});

test('a lesson reads the same however it was saved', () => {
  const source = guideExample().replace('title: ', 'title: Café ');
  const saved = [
    Buffer.from(`\uFEFF${source.replaceAll('\n', '\r\n')}`),
    Buffer.from(`\uFEFF${source}`, 'utf16le'),
    Buffer.from(`\uFEFF${source}`, 'utf16le').swap16(),
  ];
  for (const bytes of saved) expect(checkLesson(decodeText(bytes))).toEqual(checkLesson(source));
  expect(() => decodeText(Buffer.from(source, 'latin1'))).toThrow('UTF-8');
});

test('a mangled lesson gives a lesson or a refusal, never a crash', () => {
  const source = guideExample();
  const junk = fc.oneof(
    fc.string({ maxLength: 3 }),
    fc.constantFrom('\n', '{', '[', ': ', '```', '*a', '- '),
  );
  fc.assert(
    fc.property(fc.nat(source.length), fc.nat(12), junk, (at, cut, text) => {
      try {
        checkLesson(source.slice(0, at) + text + source.slice(at + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.line).toBeGreaterThan(0);
      }
    }),
    { numRuns: 600 },
  );
});

test('raw HTML, script links and images stay text', () => {
  const html = toHtml(
    '<img src=x onerror=f()> [a](javascript:f()) [b](data:text/html,x) ![c](x.png) <vbscript:f>',
  );
  expect(html.match(/<\/?\w+/g)).toEqual(['<p', '</p']);
  expect(toHtml('![c](https://example.org/x.png)')).not.toContain('<img');
});

test('progress reads back, and damaged progress reads as none', () => {
  const stored = '{"version":1,"lessons":{"flood":{"stop":3,"done":false}}}';
  expect(PROGRESS_FORMAT.write(PROGRESS_FORMAT.read(stored))).toBe(stored);
  for (const text of [null, '', '{', '[]', stored.replace('3', '"x"'), stored.replace('1', '2')])
    expect(PROGRESS_FORMAT.read(text)).toBeUndefined();
});

test('"afterwards" has the figures of the moment that is played to, and is checked as the prose is', () => {
  const lesson = (...lines) =>
    checkLesson(lessonWith(RING + fenced('stop', 'at: the start of Flood', ...lines)));
  const [stop] = lesson(
    'play: the end of Flood',
    'afterwards: From {reached[the start of Flood]} to {greatest}.',
  ).stops;
  expect(finish(StopRun.record(stop)).afterwards()).toBe('From 1 to 4.');
  expect(() => lesson('afterwards: Over.')).toThrow('it needs "play"');
  expect(() => lesson('play: the end of Flood', 'afterwards: It is {length}.')).toThrow('there is no path');
});
