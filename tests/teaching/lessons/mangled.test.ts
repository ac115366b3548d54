import { expect, test } from 'vitest';
import { InputError } from '../../../src/formats/input-error';
import { PREFERENCES_FORMAT } from '../../../src/formats/preferences';
import { readCompareLink, writeCompareLink } from '../../../src/links/compare-link';
import { readExploreLink, writeExploreLink } from '../../../src/links/explore-link';
import { packMaze } from '../../../src/links/packed-maze';
import { Parameters } from '../../../src/links/parameters';
import { readLabLink, writeLabLink } from '../../../src/teaching/lab/lab-link';
import { checkLesson } from '../../../src/teaching/lessons/check-lesson';
import { readStopLink, writeStopLink } from '../../../src/teaching/lessons/lesson-link';
import { PROGRESS_FORMAT } from '../../../src/teaching/lessons/progress';
import { readLesson } from '../../../src/teaching/lessons/read-lesson';
import { readPracticeChoice, writePracticeLink } from '../../../src/teaching/practice/practice-link';
import { readWorksheetLink, writeWorksheetLink } from '../../../src/teaching/worksheets/worksheet-link';
import { LESSONS } from '../../support/lessons';
import { fc, mazeOf } from '../../support/runs';

const JUNK = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 2 }),
  fc.constantFrom(
    '%',
    '&',
    '=',
    ',',
    '-',
    '0',
    '9',
    '1e3',
    '\n',
    '{',
    '}',
    '[',
    ': ',
    '```',
    '__proto__',
    'constructor',
  ),
);

/** The text, with up to three stretches cut out or replaced. */
const mangled = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(8), JUNK), { minLength: 1, maxLength: 3 })
    .map((cuts) =>
      cuts.reduce((rest, [at, length, junk]) => rest.slice(0, at) + junk + rest.slice(at + length), text),
    );

const check = (text, holds, numRuns) => fc.assert(fc.property(mangled(text), holds), { numRuns });

const drawn = packMaze(mazeOf({ rows: 4, cols: 5, braid: 50, costs: true }));
const stop = readLesson(LESSONS.find(({ slug }) => slug === 'loops').source).stops.find(({ allow }) =>
  allow.includes('walls'),
);

const LINKS = {
  Explore: [
    `v=1&maze=${drawn}&solver=astar&start=b2&goal=e1,a4&view=text&zoom=30.5&at=c2&shift=0.2,-0.3&follow=on&speed=20&step=9`,
    readExploreLink,
    writeExploreLink,
  ],
  Compare: [
    'v=1&race=generators&with=prim,wilson&rows=9&cols=7&seed=3&braid=25&speed=20&step=end',
    readCompareLink,
    writeCompareLink,
  ],
  lab: [
    'v=1&gens=sidewinder,prim&rows=6&cols=8&count=50&seed=3&view=routes',
    readLabLink,
    ({ link }) => writeLabLink(link),
  ],
  worksheet: ['v=1&task=dijkstra&variants=30&seed=11&keys=off', readWorksheetLink, writeWorksheetLink],
  practice: [
    'v=1&task=bfs&level=2&seed=11',
    (query) => {
      const parameters = new Parameters(query);
      return { choice: readPracticeChoice(parameters), problems: parameters.problems() };
    },
    ({ choice }) => (choice ? writePracticeLink(choice) : '#/practice'),
  ],
  lesson: [
    'seed=12&start=b2&beat=1&answer=3&step=20&present=on',
    (query) => readStopLink(stop, query),
    ({ state, isPresenting }) => writeStopLink('loops', 2, isPresenting, { stop, state }),
  ],
};

test.each(Object.keys(LINKS))('a mangled %s link is read as one that is sound', (name) => {
  const [valid, read, write] = LINKS[name];
  expect(read(valid).problems).toEqual([]);
  check(
    valid,
    (query) => {
      const mended = write(read(query));
      const again = read(mended.split('?')[1] ?? '');
      expect(again.problems).toEqual([]);
      expect(write(again)).toBe(mended);
    },
    500,
  );
});

test.each(LESSONS.map(({ slug, source }) => [slug, source]))(
  '%s, mangled, is a lesson or a refusal with its line',
  (_, source) => {
    check(
      source,
      (text) => {
        try {
          expect(checkLesson(text).stops.length).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.line).toBeGreaterThan(0);
        }
      },
      12,
    );
  },
);

test.each([
  ['progress', { lessons: { flood: { stop: 3, done: true } } }, PROGRESS_FORMAT],
  ['preferences', { theme: 'dark', singleKeys: false }, PREFERENCES_FORMAT],
])(
  'stored %s reads back, and when damaged gives nothing or something that does',
  (_, value, { read, write }) => {
    expect(read(write(value))).toEqual(value);
    check(
      write(value),
      (text) => void expect(read(text) && read(write(read(text)))).toEqual(read(text)),
      300,
    );
  },
);
