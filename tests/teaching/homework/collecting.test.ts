import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { writeToString } from '../../../src/formats/writers/text-writer';
import { finish } from '../../../src/graph/job';
import { Random } from '../../../src/graph/random';
import { assignmentFrom, itemFor, outlineOf } from '../../../src/teaching/homework/assignment';
import {
  assignmentFile,
  assignmentQueryIn,
  ownLessonsIn,
  readAssignment,
  whyTooBig,
  writeAssignment,
} from '../../../src/teaching/homework/assignment-link';
import { readBackup, writeBackup } from '../../../src/teaching/homework/backup';
import { possibleDuplicates, newVersion, pupilRows } from '../../../src/teaching/homework/class-list';
import {
  classCsv,
  commonMistakes,
  makeClassReport,
  withResults,
} from '../../../src/teaching/homework/class-report';
import { readHandIns } from '../../../src/teaching/homework/hand-in';
import { READY_MADE } from '../../../src/teaching/homework/ready-made';
import { MAX_LESSON_BYTES } from '../../../src/teaching/lessons/lesson';
import { guideExample } from '../../support/lessons';
import { allDone, assignmentOf, handInOf, programPart, taskPart } from '../../support/pupils';

function rowsOf(...texts) {
  const versions = [];
  for (const handIn of readHandIns(texts.join('\n')).handIns) versions.push(newVersion(handIn, versions, 1));
  return pupilRows(versions);
}
const csvOf = (report) => Papa.parse(writeToString(classCsv(report)).trim()).data.slice(1);

test('an assignment comes back from its link and its file, and the ready-made ones are whole', () => {
  const assignment = {
    title: 'Wk 3 (A*) & <b>é.',
    items: [itemFor('code.bfs'), { kind: 'own', source: guideExample() }, itemFor('practice.dfs.3')],
  };
  expect(readAssignment(assignmentQueryIn(assignmentFile(assignment)))).toEqual({ assignment, problems: [] });
  expect(readAssignment(writeAssignment(assignment).slice(0, -9)).problems[0]).toContain('cut short');
  expect(READY_MADE.flatMap(({ query }) => readAssignment(query).problems)).toEqual([]);
  expect(assignmentFrom(outlineOf(assignment), [guideExample()])).toEqual(assignment);
  expect(assignmentFrom(outlineOf(assignment), [`${guideExample()} `])).toBeUndefined();
});

test('an assignment is too big just where its file could not be opened', () => {
  const random = new Random(1);
  const noise = (length) => Array.from({ length }, () => String.fromCharCode(32 + random.below(95))).join('');
  const lessons = [
    ['a'.repeat(499_000), 'b'.repeat(499_000)],
    ['a'.repeat(500_000), 'b'.repeat(500_000)],
    ['é'.repeat(501_000)],
    [noise(800_000)],
    [noise(950_000)],
  ];
  const outcomes = lessons.map((sources) => {
    const assignment = { title: 'Big', items: sources.map((source) => ({ kind: 'own', source })) };
    const query = assignmentQueryIn(assignmentFile(assignment).slice(0, MAX_LESSON_BYTES));
    expect(whyTooBig(assignment) === undefined).toBe(readAssignment(query).problems.length === 0);
    return whyTooBig(assignment) === undefined;
  });
  expect(outcomes).toEqual([true, false, false, true, false]);
});

const MAILERS = [
  (text) => text,
  (text) => `On Monday, somebody wrote:\n${text.replace(/^/gm, '> > ')}\nSent from my phone`,
  (text) => text.replace(/^(?!Mazewalk hand).{7}/gm, '$&\r\n> '),
  (text) => text.replace(/^(?!Mazewalk hand).{30}/gm, '$&=\r\n'),
  (text) => text.replaceAll('\n', ' '),
  (text) => text.replaceAll('\n', '\u00a0\n\n'),
  (text) => `Subject: ${text.split('\n')[0]}\n\n${text}`,
];

test.each(['', 'A', 'An', 'Ann', 'Sent from my phone'])(
  'a lesson is found in a link that mail has quoted, broken and followed by “%s”',
  (after) => {
    const source = guideExample();
    const link = `https://example.org/#/assignment?${writeAssignment({ title: 'W', items: [{ kind: 'own', source }] })}`;
    for (const text of [
      link.replace(/.{72}/g, '$&\n> > '),
      link.replaceAll('=', '=3D').replace(/.{75}/g, '$&=\r\n'),
      link.replaceAll('&', '&amp;').replace(/.{200}/g, '$&<br>&gt; '),
    ])
      expect(ownLessonsIn(`> ${text}\n${after}`)).toEqual([source]);
  },
);

test('thirty hand-ins come through the mail, and those that cannot be read are named', () => {
  const assignment = assignmentOf('practice.bfs.1,lesson.walk-back');
  const names = ['=cmd|1', '<b>Zoë</b>, "Z"', ...Array.from({ length: 28 }, (_, index) => `Pupil ${index}`)];
  const texts = names.map((name, index) =>
    handInOf(assignment, name, { 'practice.bfs.1': taskPart(assignment.items[0], name, index % 3 === 0) }),
  );
  const mail = [
    ...texts.map((text, index) => MAILERS[index % MAILERS.length](text)),
    handInOf(assignment, 'Cut').slice(0, -20),
    handInOf(assignment, 'Typo').replace(/(2:\n.{20})./, '$1zz'),
    handInOf(assignment, 'Later').replace('MAZEWALK:2', 'MAZEWALK:3'),
  ].join('\n');
  expect(readHandIns(mail).errors).toEqual(
    [/“Cut” is cut short/, /“Typo” is damaged/, /“Later” needs a newer/].map((words) =>
      expect.stringMatching(words),
    ),
  );
  const report = finish(makeClassReport(assignment, rowsOf(mail)));
  expect(new Set(commonMistakes(report).flatMap((mistake) => mistake.names))).toEqual(
    new Set(names.filter((_, index) => index % 3 === 0)),
  );
  const rows = csvOf(report);
  expect(rows.map(([name]) => name).toSorted()).toEqual(["'=cmd|1", ...names.slice(1)].toSorted());
  expect(rows.every(([, done]) => done === '1')).toBe(true);
});

test('two pupils with one name are two rows, and so is one piece of work under two names', () => {
  const assignment = assignmentOf('practice.kruskal.1');
  const done = allDone(assignment, 'Ann');
  const rows = rowsOf(
    handInOf(assignment, 'Ann Lee', {}, 'first'),
    handInOf(assignment, 'Ann Lee', {}, 'second'),
    handInOf(assignment, 'ann lee', done, 'first'),
    handInOf(assignment, 'Bo', done, 'first'),
  );
  expect(rows.map(({ name, versions }) => [name, versions.length])).toEqual([
    ['ann lee', 2],
    ['Ann Lee (2)', 1],
    ['Bo', 1],
  ]);
  expect(possibleDuplicates(rows).map(({ by, rows }) => [by, ...rows.map(({ name }) => name)])).toEqual([
    ['name', 'ann lee', 'Ann Lee (2)'],
    ['work', 'ann lee', 'Bo'],
  ]);
});

test('the program that does best when it is run counts, whatever its length, order or claim', () => {
  const assignment = assignmentOf('code.bfs');
  const texts = [programPart('// long and wrong', 40, 2), programPart('// mended', 31, 1)].map((part) =>
    handInOf(assignment, 'Ann', { 'code.bfs': part }),
  );
  const right = ({ source }) => ({ passed: source === '// mended' ? 40 : 31, total: 40 });
  const onlyWrong = (program) => (program.source === '// mended' ? undefined : right(program));
  const lineOf = (rows, results) => {
    const report = finish(makeClassReport(assignment, rows));
    return csvOf({
      ...report,
      pupils: report.pupils.map((pupil) => withResults(assignment, pupil, results)),
    })[0];
  };
  for (const rows of [rowsOf(...texts), rowsOf(...texts.toReversed())]) {
    expect(lineOf(rows, () => undefined)).toEqual(['Ann', '0', '0', 'not run', '', '']);
    expect(lineOf(rows, onlyWrong)).toEqual(['Ann', '0', '78', 'not run', '31', '40']);
    expect(lineOf(rows, right)).toEqual(['Ann', '1', '100', 'done', '40', '40']);
    rows[0].versions[1].isChosen = true;
    expect(lineOf(rows, right)).toEqual(['Ann', '0', '78', 'begun', '31', '40']);
  }
});

test('a backup reads back, and one that cannot says why', () => {
  const backup = {
    assignments: { a: { query: 'items=code.bfs', at: 1 } },
    handIns: {},
    results: {},
    lessonDrafts: {},
  };
  const text = writeBackup(backup);
  expect(readBackup(text)).toMatchObject(backup);
  expect(readBackup(JSON.stringify(JSON.parse(text), null, 4))).toMatchObject(backup);
  expect(() => readBackup(text.slice(0, -5))).toThrow('damaged');
  expect(() => readBackup(text.replace('"version":1', '"version":2'))).toThrow('newer');
  expect(() => readBackup('{"version":1}')).toThrow('not a backup');
});
