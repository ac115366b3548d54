import { expect, test } from 'vitest';
import { finish } from '../../../src/graph/job';
import { locate } from '../../../src/maze/places';
import { findChanges } from '../../../src/teaching/lessons/changes';
import { judge } from '../../../src/teaching/lessons/judge';
import { plainText } from '../../../src/teaching/lessons/markdown';
import { readLesson } from '../../../src/teaching/lessons/read-lesson';
import { recordStop } from '../../../src/teaching/lessons/showable';
import { stopPicture } from '../../../src/teaching/lessons/stop-picture';
import { asCells } from '../../../src/teaching/lessons/values';
import { LESSONS } from '../../support/lessons';
import { singleChanges } from '../../support/replies';
import { TASK_CLAIMS } from '../../support/task-claims';

const TASKS = LESSONS.flatMap(({ slug, source }) =>
  readLesson(source)
    .stops.map((stop, index) => [`${slug}/${index + 1}`, stop])
    .filter(([, { question }]) => question?.kind === 'task'),
);

/** The example and every single change; every pair of cells; and a spread of two changed walls. */
function waysOf(stop) {
  const singles = singleChanges(stop);
  const stride = singles.length > 10 ? 15 : 1;
  const doubles = (stop.allow.includes('pair') || stop.allow.includes('walls') ? singles : [])
    .filter((_, index) => index % stride === 0)
    .flatMap(([first, from]) =>
      singleChanges(stop, from).map(([second, setup]) => [`${first} ${second}`, setup]),
    )
    // A wall that is put back gets no reply.
    .filter(([, setup]) => finish(findChanges(stop.mazes[0].setup, setup)).length > 0);
  return [['example', stop.question.example], ...singles, ...doubles];
}

/** What the learner sees. */
function shownBy(run) {
  const { stop } = run;
  const cells = (text) => run.value({ text, line: 1 }, asCells);
  const frame = run.frame(stop.at);
  const { start, goals, root, grid } = frame.timeline.plan;
  return {
    maze: frame.board.maze.finish(),
    start,
    goal: goals.cells[0],
    root,
    numbers: [...frame.board.distance],
    dotted: stopPicture(stop, frame).best,
    path: cells('path'),
    ringed: stop.mark ? cells(stop.mark.text) : [],
    ...(stop.proof && { c: cells('C')[0], d: cells('D')[0] }),
    cell: (name) => locate(grid, name),
  };
}

const patternOf = (reply) => new RegExp(`^${reply.replaceAll('#', '(\\d+)').replaceAll('@', '([a-z]\\d)')}$`);

test('every task has its claims', () => {
  expect(TASKS.map(([name]) => name)).toEqual(Object.keys(TASK_CLAIMS));
});

test.each(TASKS)('%s is marked rightly, and its reply is true, however it is tried', (name, stop) => {
  const { isMet, ...claims } = TASK_CLAIMS[name];
  const opening = shownBy(finish(recordStop(stop, stop.mazes[0].setup)));
  const ways = waysOf(stop).flatMap(([way, setup]) => {
    const run = finish(recordStop(stop, setup));
    return run ? [{ way, ...shownBy(run), ...judge(run, stop.question) }] : [];
  });
  const unused = new Set(Object.keys(claims));
  const faults = [];
  for (const tried of ways) {
    const shown = { ...tried, opening, ways };
    const said = plainText(tried.feedback);
    const reply = Object.keys(claims).find((each) => patternOf(each).test(said));
    const figures =
      reply &&
      patternOf(reply)
        .exec(said)
        .slice(1)
        .map((text) => (/^\d/.test(text) ? Number(text) : shown.cell(text)));
    unused.delete(reply);
    if (isMet(shown) !== tried.isRight) faults.push(`${tried.way} is marked ${tried.isRight}`);
    if (!reply || !claims[reply](shown, ...figures)) faults.push(`${tried.way}: ${said}`);
  }
  expect(faults).toEqual([]);
  expect([...unused]).toEqual([]);
});
