// released/homework.json is as version 1 wrote it, with the marks that it gave. It is never rewritten.
import { expect, test } from 'vitest';
import { finish } from '../../src/graph/job';
import { idOf, itemKey, outlineId } from '../../src/teaching/homework/assignment';
import { readAssignment } from '../../src/teaching/homework/assignment-link';
import { readHandIns, writeHandIn } from '../../src/teaching/homework/hand-in';
import { markOwnWork } from '../../src/teaching/homework/mark-item';
import { readSuspended } from '../../src/teaching/homework/suspend-data';
import { RELEASED_HOMEWORK } from '../support/released';

const { name, query, marks, handIn, suspended, suspendedScores } = RELEASED_HOMEWORK;
const { assignment } = readAssignment(query);

const marksOf = ({ parts }) =>
  assignment.items
    .map((item) => finish(markOwnWork(item, parts[itemKey(item)])))
    .map(({ status, right, of }) => `${status} ${right}/${of}`);

test('a hand-in gets the same marks, and keeps them when it is written again', () => {
  const { handIns, errors } = readHandIns(handIn);
  const [read] = handIns;
  expect([errors, read.pupil.name, outlineId(read)]).toEqual([[], name, idOf(assignment)]);
  expect(marksOf(read)).toEqual(marks);
  expect(read.parts['code.bfs'].programs).toMatchObject([{ source: 'def solve(maze):\n    return None\n' }]);
  expect(readHandIns(writeHandIn(read)).handIns).toEqual(handIns);
});

test.each([
  ['whole', suspended],
  ['cut down to scores', suspendedScores],
])('what a course site kept, %s, gets the same marks', (_, data) => {
  expect(marksOf(readSuspended(data, name))).toEqual(marks);
});
