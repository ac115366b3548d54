import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { written } from '../../src/formats/writing';
import { finish } from '../../src/maze/job';
import { Random } from '../../src/maze/random';
import { itemFor, itemKey, seedFor } from '../../src/teaching/homework/assignment';
import {
  assignmentFile,
  assignmentQueryIn,
  readAssignment,
  writeAssignment,
} from '../../src/teaching/homework/assignment-link';
import {
  classCsv,
  commonestAssignment,
  commonMistakes,
  reporting,
  sortedOut,
} from '../../src/teaching/homework/class-report';
import { readHandIns, writeHandIn } from '../../src/teaching/homework/hand-in';
import { marking } from '../../src/teaching/homework/marking';
import { READY_MADE } from '../../src/teaching/homework/ready-made';
import { readSuspended, writeSuspended } from '../../src/teaching/homework/scorm';
import { BUILT_IN, builtInLesson } from '../../src/teaching/lessons/built-in';
import { REVEALED } from '../../src/teaching/lessons/lesson-link';
import { TASKS } from '../../src/teaching/practice/activities';
import { listShown } from '../../src/teaching/practice/shown';
import { CODE_TASKS } from '../../src/teaching/programs/tasks';
import { guideExample } from '../support/lessons';
import { assignmentOf, lessonNotes, taskNotes } from '../support/pupils';
import { fc } from '../support/runs';

const assignmentOf = (items, title = 'Week 3') =>
  readAssignment(`title=${encodeURIComponent(title)}&items=${items}`).assignment;
const movesOf = (name, item, slips) => taskNotes(item, seedFor(name, item), slips);
const marked = (key, notes, name = 'Ann') => finish(marking(itemFor(key), name, notes));

test.each(BUILT_IN)('$slug is done by its answers, and not by being seen or revealed', ({ slug, lesson }) => {
  const questions = lesson.stops.filter(({ question }) => question).length;
  expect(marked(`lesson.${slug}`, lessonNotes(lesson))).toMatchObject({
    status: 'done',
    right: questions,
    of: questions,
    mistakes: [],
  });
  const skimmed = lesson.stops.flatMap((_, index) => [`${index + 1}`, `${index + 1}?${REVEALED}`]);
  expect(marked(`lesson.${slug}`, skimmed)).toMatchObject({ status: 'begun', right: 0 });
});

test('an answer after a wrong one or a reveal is done, but not right first time', () => {
  const notes = lessonNotes(builtInLesson('flood').lesson);
  const { of } = marked('lesson.flood', notes);
  expect(marked('lesson.flood', ['2?beat=1', '3?answer=99', ...notes])).toMatchObject({
    status: 'done',
    right: of - 2,
    mistakes: [expect.objectContaining({ slug: 'flood', stop: 3 })],
  });
});

test.each(TASKS)('the moves of $id are judged again, on the maze that the name gives', (activity) => {
  const [item, key] = [{ kind: 'practice', activity, level: 1 }, `practice.${activity.id}.1`];
  const notes = movesOf('Ann Lee', item, true);
  const mark = marked(key, notes, 'ann  lee');
  expect(mark).toMatchObject({ status: 'done', right: notes.length - 2, of: notes.length - 1 });
  expect([mark.mistakes.length, mark.replay.map(({ isRight }) => isRight).lastIndexOf(false)]).toEqual([
    1, 0,
  ]);
  expect(marked(key, notes, 'Bo').share).toBeLessThan(mark.share);
});

test.each([
  ['bfs', 'Queue'],
  ['dfs', 'Stack'],
  ['dijkstra', undefined],
])('the replay of %s shows the list that the pupil saw', (id, name) => {
  const key = `practice.${id}.1`;
  const { replay } = marked(key, movesOf('Ann', itemFor(key), false));
  expect([...new Set(replay.map(({ exercise }) => listShown(exercise)?.name))]).toEqual([name]);
});

test.each([
  ['trace-table', true],
  ['flood', false],
])('whether the replay of %s has a trace table is %s', (slug, hasTable) => {
  const { replay } = marked(`lesson.${slug}`, lessonNotes(builtInLesson(slug).lesson));
  expect(replay.some(({ traced }) => traced)).toBe(hasTable);
});

test('a move that is shown, taken back and shown again counts as shown once', () => {
  const key = 'practice.bfs.1';
  const rest = movesOf('Ann', itemFor(key), false).slice(1);
  expect(marked(key, ['help', 'help', 'undo', 'help', ...rest]).summary).toMatch(/, 1 shown$/);
});

test('no score that a hand-in claims is believed, and no notes can break the judging', () => {
  expect(marked('code.bfs', ['python', 'pass', '40/40'])).toMatchObject({ status: 'begun', share: 0 });
  const keys = [
    'lesson.loops',
    'practice.bfs.1',
    'practice.kruskal.1',
    'practice.fool-greedy.1',
    'practice.name-the-generator.3',
  ];
  const note = fc.oneof(
    fc.string(),
    fc.constantFrom(
      '=9/9',
      '9/9',
      'undo',
      'help',
      '99999',
      '2?answer=-1',
      '2?solver=dfs',
      '1?maze=1x1.',
      'moves=9,9',
      'maze=graph.x',
    ),
  );
  fc.assert(
    fc.property(fc.constantFrom(...keys), fc.array(note, { maxLength: 4 }), (key, notes) => {
      expect(marked(key, notes)).toMatchObject({ status: expect.stringContaining('begun'), share: 0 });
    }),
  );
});

test('an assignment comes back from its link and its file, and the ready-made ones are whole', () => {
  const assignment = {
    title: 'Wk 3 (A*) & <b>é.',
    items: [itemFor('code.bfs'), { kind: 'own', source: guideExample() }, itemFor('practice.dfs.3')],
  };
  expect(readAssignment(assignmentQueryIn(assignmentFile(assignment)))).toEqual({ assignment, problems: [] });
  expect(readAssignment(writeAssignment(assignment).slice(0, -9)).problems[0]).toContain('cut short');
  expect(READY_MADE.flatMap(({ query }) => readAssignment(query).problems)).toEqual([]);
});

const MAILERS = [
  (text) => text,
  (text) => `On Monday, somebody wrote:\n${text.replace(/^/gm, '> > ')}\nSent from my phone`,
  (text) => text.replace(/^(?!Mazewalk hand).{7}/gm, '$&\r\n> '),
  (text) => text.replace(/^(?!Mazewalk hand).{30}/gm, '$&=\r\n'),
  (text) => text.replaceAll('\n', ' '),
  (text) => text.replaceAll('\n', '\u00a0\n\n'),
];

test('thirty hand-ins come through the mail, and those that do not belong are named', () => {
  const assignment = assignmentOf('practice.bfs.1,lesson.walk-back');
  const names = ['=cmd|1', '<b>Zoë</b>, "Z"', ...Array.from({ length: 28 }, (_, index) => `Pupil ${index}`)];
  const texts = names.map((name, index) =>
    writeHandIn(assignment, name, {
      'practice.bfs.1': movesOf(name, assignment.items[0], index % 3 === 0),
    }),
  );
  const strays = [
    texts[5],
    writeHandIn(assignmentOf('code.bfs', 'Week 4'), 'Early', {}),
    writeHandIn(assignment, 'Cut', {}).slice(0, -20),
    writeHandIn(assignment, 'Typo', {}).replace(/(1:\n.{20})./, '$1zz'),
  ];
  const { handIns, faults } = readHandIns(
    [...texts.map((text, index) => MAILERS[index % MAILERS.length](text)), ...strays].join('\n'),
  );
  expect(commonestAssignment(handIns)).toEqual(assignment);
  const { kept, leftOut } = sortedOut(assignment, handIns);
  expect([...faults, ...leftOut]).toEqual(
    [/“Cut” is cut short/, /“Typo” is damaged/, /“Early” is for another/, /2 copies .* “Pupil 3”/].map(
      (words) => expect.stringMatching(words),
    ),
  );
  const report = finish(reporting(assignment, kept));
  expect(new Set(commonMistakes(report).flatMap((mistake) => mistake.names))).toEqual(
    new Set(names.filter((_, index) => index % 3 === 0)),
  );
  const rows = Papa.parse(written(classCsv(report)).trim()).data.slice(1);
  expect(rows.map(([name]) => name).toSorted()).toEqual(["'=cmd|1", ...names.slice(1)].toSorted());
  expect(rows.every(([, done]) => done === '1')).toBe(true);
});

test('the CSV says which programs have not been run', () => {
  const assignment = assignmentOf('code.bfs');
  const { handIns } = readHandIns(
    writeHandIn(assignment, 'Ann', { 'code.bfs': ['python', 'pass', '40/40'] }),
  );
  const [, row] = Papa.parse(written(classCsv(finish(reporting(assignment, handIns)))).trim()).data;
  expect(row).toEqual(['Ann', '0', '0', 'not run', '', '']);
});

test('however much work there is, what an LMS must keep fits, and no score is lost', () => {
  const random = new Random(1);
  const noise = () => Array.from({ length: 3000 }, () => random.below(36).toString(36)).join('');
  const assignment = assignmentOf(
    [...TASKS.map(({ id }) => `practice.${id}.1`), ...CODE_TASKS.map(({ id }) => `code.${id}`)].join(),
  );
  const work = Object.fromEntries(
    assignment.items.map((item) => [
      itemKey(item),
      item.kind === 'code' ? ['python', noise(), '7/40'] : [...movesOf('Ann', item), noise()],
    ]),
  );
  const marksOf = (notes) =>
    assignment.items.map((item) => finish(marking(item, 'Ann', notes[itemKey(item)], true)));
  const suspended = writeSuspended(assignment, work, marksOf(work));
  expect(suspended.length).toBeLessThanOrEqual(4096);
  expect(marksOf(readSuspended(suspended)).map(({ status, share }) => [status, share])).toEqual(
    marksOf(work).map(({ status, share }) => [status, share]),
  );
});
