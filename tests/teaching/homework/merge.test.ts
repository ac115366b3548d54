import { expect, test } from 'vitest';
import { finish } from '../../../src/graph/job';
import { Random } from '../../../src/graph/random';
import { itemKey } from '../../../src/teaching/homework/assignment';
import { markOwnWork } from '../../../src/teaching/homework/mark-item';
import { latestParts, mergeVersions } from '../../../src/teaching/homework/merge';
import { readSuspended, writeSuspended } from '../../../src/teaching/homework/suspend-data';
import { TASKS } from '../../../src/teaching/practice/activities';
import { CODE_TASKS } from '../../../src/teaching/programs/tasks';
import { allDone, assignmentOf, lessonPart, programPart, taskPart } from '../../support/pupils';
import { fc } from '../../support/runs';

const marksOf = ({ items }, parts) => items.map((item) => finish(markOwnWork(item, parts[itemKey(item)])));
const merged = (assignment, ...versions) => finish(mergeVersions(assignment, versions));

test('the merge of sittings that began separately is as good as each, in every part and in any order', () => {
  const assignment = assignmentOf('lesson.flood,practice.kruskal.1,code.bfs');
  const lesson = lessonPart('flood');
  const tasks = ['Ann', 'Anne'].flatMap((name) =>
    [true, false].map((slips) => taskPart(assignment.items[1], name, slips)),
  );
  const at = fc.nat(3);
  const stop = fc.constantFrom('unseen', 'revealed', 'right', 'wrong');
  const triesOf = (how, right) =>
    ({ revealed: ['revealed'], right, wrong: [{ answer: 0, changes: '' }, ...right] })[how];
  const sitting = fc.record(
    {
      'lesson.flood': fc.tuple(at, fc.array(stop, { minLength: 8, maxLength: 8 })).map(([at, hows]) => ({
        kind: 'lesson',
        at,
        stops: Object.fromEntries(
          hows.flatMap((how, index) =>
            how === 'unseen' ? [] : [[index + 1, triesOf(how, lesson.stops[index + 1])]],
          ),
        ),
      })),
      'practice.kruskal.1': fc
        .tuple(at, fc.constantFrom(...tasks), fc.constantFrom(2, 5, Infinity))
        .map(([at, part, count]) => ({ ...part, at, moves: part.moves.slice(0, count) })),
      'code.bfs': fc.tuple(at, fc.nat(40)).map(([at, passed]) => programPart(`// ${passed}`, passed, at)),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(sitting, { minLength: 2, maxLength: 3 }), (versions) => {
      const marks = marksOf(assignment, merged(assignment, ...versions));
      for (const version of versions)
        marksOf(assignment, version).forEach(({ share, status, right }, index) => {
          expect(marks[index].share).toBeGreaterThanOrEqual(share);
          expect(marks[index].right).toBeGreaterThanOrEqual(right);
          if (status === 'done') expect(marks[index].status).toBe('done');
        });
      const backwards = marksOf(assignment, merged(assignment, ...versions.toReversed()));
      expect(backwards.map(({ share }) => share)).toEqual(marks.map(({ share }) => share));
    }),
    { numRuns: 60 },
  );
});

test('half a lesson on each of two computers makes a whole one', () => {
  const assignment = assignmentOf('lesson.flood');
  const whole = lessonPart('flood');
  const half = (from, to) => ({
    'lesson.flood': { ...whole, stops: Object.fromEntries(Object.entries(whole.stops).slice(from, to)) },
  });
  expect(marksOf(assignment, merged(assignment, half(0, 4), half(4)))).toMatchObject([
    { status: 'done', share: 1 },
  ]);
});

test('an older hand-in does not wipe out a slip that came after it, whatever the clocks say', () => {
  const assignment = assignmentOf('practice.kruskal.1');
  const part = taskPart(assignment.items[0], 'Ann');
  const before = { 'practice.kruskal.1': { ...part, at: 9, moves: part.moves.slice(0, 3) } };
  const after = { 'practice.kruskal.1': { ...part, at: 1, moves: [...part.moves.slice(0, 3), 'help'] } };
  expect(merged(assignment, after, before)).toEqual(after);
});

test('of two tabs, each part is as it was last changed', () => {
  const [old, newer] = [programPart('old', 1, 1), programPart('new', 1, 2)];
  expect(latestParts({ a: old, b: newer, c: old }, { a: newer, b: old, d: old })).toEqual({
    a: newer,
    b: newer,
    c: old,
    d: old,
  });
});

test('however much work there is, what a course site must keep fits, and a copy gives back the rest', () => {
  const random = new Random(1);
  const noise = () => Array.from({ length: 3000 }, () => random.below(36).toString(36)).join('');
  const tasks = assignmentOf(TASKS.map(({ id }) => `practice.${id}.1`).join());
  const programs = assignmentOf(CODE_TASKS.map(({ id }) => `code.${id}`).join());
  const assignment = { ...tasks, items: [...tasks.items, ...programs.items] };
  const parts = allDone(tasks, 'Ann');
  for (const item of programs.items) parts[itemKey(item)] = programPart(noise(), 7);
  const pupil = { id: 'a', name: 'Ann', seedName: '7' };
  const scores = (own) => marksOf(assignment, own).map(({ status, share }) => [status, share]);

  const { data, isWhole } = writeSuspended(assignment, { pupil, parts }, marksOf(assignment, parts));
  const held = readSuspended(data, 'Ann');
  expect([data.length <= 4096, isWhole]).toEqual([true, false]);
  expect(scores(held.parts)).toEqual(scores(parts));
  expect(merged(assignment, held.parts, parts)).toEqual(parts);
  expect(merged(assignment, parts, held.parts)).toEqual(parts);
  expect(readSuspended(data.slice(0, 255), 'Ann')).toBeUndefined();
});
