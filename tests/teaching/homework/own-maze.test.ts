import { expect, test } from 'vitest';
import { finish } from '../../../src/graph/job';
import { CLRS_DIJKSTRA, ROMANIA } from '../../../src/teaching/example-graphs';
import {
  assignmentFrom,
  idOf,
  itemFor,
  itemKey,
  outlineOf,
  ownItem,
} from '../../../src/teaching/homework/assignment';
import {
  assignmentFile,
  assignmentQueryIn,
  readAssignment,
  writeAssignment,
} from '../../../src/teaching/homework/assignment-link';
import { readHandIns } from '../../../src/teaching/homework/hand-in';
import { markItem, markWithReplay } from '../../../src/teaching/homework/mark-item';
import { readSuspended, writeSuspended } from '../../../src/teaching/homework/suspend-data';
import { OWN_TASKS } from '../../../src/teaching/practice/activities';
import { Exercise } from '../../../src/teaching/practice/exercise';
import { storedMove } from '../../../src/teaching/practice/progress';
import { ownOn } from '../../support/own-mazes';
import { handInOf } from '../../support/pupils';

const itemOn = (id, own) =>
  ownItem(
    OWN_TASKS.find((task) => task.id === id),
    own,
  );
const inTenths = {
  ...CLRS_DIJKSTRA,
  edges: CLRS_DIJKSTRA.edges.map(([from, to, cost]) => [from, to, cost / 10]),
};
const romania = ownOn(ROMANIA, 'Arad', 'Bucharest');
const items = [
  itemOn('dijkstra-boxes', ownOn(inTenths, 's', 'z', false)),
  itemOn('mst-kruskal', romania),
  itemOn('astar', romania),
  itemOn('astar', ownOn(ROMANIA, 'Lugoj', 'Bucharest')),
  itemFor('practice.astar.1'),
];
const assignment = { title: 'June paper', items };

/** With one wrong number on the way. */
function partFor({ activity, own }) {
  const moves = [];
  for (
    let exercise = Exercise.begin(activity, 1, 1, own);
    exercise.turn;
    exercise = exercise.attempt(moves.at(-1))
  ) {
    if (exercise.turn.wants === 'number' && !moves.includes(777)) moves.push(777);
    moves.push(exercise.turn.answer);
  }
  return { kind: 'task', at: 1, seed: 1, moves: moves.map((move) => storedMove(move, own)) };
}
const parts = Object.fromEntries(items.map((item) => [itemKey(item), partFor(item)]));

test('a link and a file hold each task’s graph, and each has work of its own', () => {
  for (const query of [writeAssignment(assignment), assignmentQueryIn(assignmentFile(assignment))]) {
    const read = readAssignment(query);
    expect([read.problems, idOf(read.assignment)]).toEqual([[], idOf(assignment)]);
    expect(read.assignment.items.map(itemKey)).toEqual(Object.keys(parts));
  }
  expect(Object.keys(parts)).toHaveLength(5);
});

test('a hand-in alone is enough to mark and replay the work, decimals and all', () => {
  const [handIn] = readHandIns(handInOf(assignment, 'Ann', parts)).handIns;
  for (const item of assignmentFrom(handIn, []).items) {
    const { mark, replay } = finish(markWithReplay(item, handIn.parts[itemKey(item)]));
    expect([mark.status, mark.of - mark.right]).toEqual(['done', 1]);
    expect(replay.filter(({ isRight }) => !isRight).map(({ action }) => action)).toEqual(['777']);
    if (item.activity.id === 'dijkstra-boxes') expect(replay.map(({ action }) => action)).toContain('0.5');
  }
});

test('a course site has room for every move, since it is not sent the graphs', () => {
  const work = { pupil: { id: 'x', name: 'Ann', seedName: 'Ann' }, parts };
  const marks = items.map((item) => finish(markItem(item, parts[itemKey(item)])));
  const { data, isWhole } = writeSuspended(assignment, work, marks);
  expect([isWhole, readSuspended(data, 'Ann')]).toEqual([true, work]);
});

test('a part that is cut short, or whose task does not fit its graph, is refused', () => {
  const [text] = outlineOf(assignment).items.split(',');
  for (const bad of [
    text.slice(0, -9),
    text.replace('dijkstra-boxes', 'mst-prim'),
    text.replace('dijkstra-boxes', 'kruskal'),
  ])
    expect(readAssignment(`items=${bad}`)).toMatchObject({
      assignment: { items: [] },
      problems: [expect.any(String)],
    });
});

// Pupils' work is filed under the key and the id, so this text is never rewritten.
test('a part that has been set keeps its text and its key', () => {
  const text =
    'maze.dijkstra-boxes.170.BcBJDoIwFADQ27DTFGIQFiyYAhFRhiLgxnwRsUxlCi2c3tfBXmrVBMPviHPxalKdWTZem_WRN0s-9iQ9qfrlEFqS2jBK0jJWd9sqMgwGnzmTwuTZQybLpKPBGZFXud0VKx09xp3EiOhIojoVg2K6oc0Dv1cBm-v4jj13wBSRmiMEDkpkxS8P7rwqui7MC0yLNgsVhVbbhW9L6UeDtv0D';
  expect(itemKey(itemFor(text))).toBe('maze.dijkstra-boxes.697ans');
  expect(outlineOf({ title: '', items: [itemFor(text)] }).items).toBe(text);
});
