import { quoted } from '../../formats/fields';
import { InputError, type Sourced } from '../../formats/input-error';
import { asPart, finish, type Job } from '../../graph/job';
import { findingWarnings } from './warnings';
import { findingRightOptions, judging } from './judge';
import type { Lesson, Question, Stop } from './lesson';
import { MAX_STOPS, readingLesson } from './read-lesson';
import { checkingPicture } from './showable';
import { Staging } from './staging';
import { asCells, asNumber, asBoolean } from './values';

/** In a larger maze, wrong cells are tried at even intervals. */
const MAX_CELLS_TRIED = 200;

function* samplingAnswers(run: Staging, question: Question): Job<number[]> {
  if (question.kind === 'choice') return [...question.options.keys()];
  if (question.kind === 'number') {
    const right = yield* run.evaluating(question.right, asNumber);
    return [0, 1, -1, 1e9].map((off) => right + off);
  }
  const { size } = run.timelines[0].plan.grid;
  const count = question.kind === 'cell' ? Math.min(size, MAX_CELLS_TRIED) : 1;
  return Array.from({ length: count }, (_, index) => Math.floor((index * size) / count));
}

function fail(reason: string, { line }: Sourced): never {
  throw new InputError(reason, line);
}

function* checkingTask(run: Staging, task: Question & { kind: 'task' }): Job {
  if ((yield* judging(run, task)).isRight)
    fail('This task is complete before the learner begins.', task.prompt);
  const done = yield* Staging.recording(run.stop, task.example);
  if (!(yield* judging(done, task)).isRight) fail("This task's example does not complete it.", task.prompt);
  yield* checkingPicture(done);
}

function* checkingQuestion(run: Staging, question: Question): Job {
  yield* run.filling(question.because);
  if (question.kind === 'cell' && (yield* run.evaluating(question.right, asCells)).length === 0) {
    fail('No cell is a right answer to this question.', question.right);
  }
  if (question.kind === 'number') {
    // The sample answers seldom trigger these cases, so each message is checked directly.
    for (const { say } of question.wrong) yield* run.filling(say, 0);
  }
  if (question.kind !== 'choice') return;
  const right = yield* findingRightOptions(run, question.options);
  if (right.length === 0) fail('None of the options is right.', question.prompt);
  for (const option of question.options) {
    yield* run.filling(option.text);
    if (!option.say && !right.includes(option)) fail('A wrong option must "say" why.', option.text);
  }
}

/** Throws the first error, and returns the warnings. */
function* checkingStop(stop: Stop): Job<InputError[]> {
  const run = yield* Staging.recording(stop);
  const { question, checks } = stop;
  yield* checkingPicture(run);
  for (const check of checks) {
    if (!(yield* run.evaluating(check, asBoolean))) fail(`The check ${quoted(check.text)} is false.`, check);
    yield;
  }
  if (question) {
    yield* run.filling(question.prompt);
    for (const answer of yield* samplingAnswers(run, question)) {
      yield* judging(run, question, answer);
      yield;
    }
    yield* question.kind === 'task' ? checkingTask(run, question) : checkingQuestion(run, question);
  }
  return yield* findingWarnings(run);
}

/** Parses a lesson and runs every stop. Throws an InputError at the first error, and collects the warnings. */
export function* openingLesson(source: string): Job<Lesson> {
  const lesson = yield* asPart(readingLesson(source), 0, MAX_STOPS);
  const warnings = [...lesson.warnings];
  for (const [index, stop] of lesson.stops.entries()) {
    warnings.push(...(yield* asPart(checkingStop(stop), index, lesson.stops.length)));
    yield (index + 1) / lesson.stops.length;
  }
  return { ...lesson, warnings: warnings.sort((one, other) => Number(one.line) - Number(other.line)) };
}

/** A synchronous `openingLesson` that treats a warning as an error. */
export function checkLesson(source: string): Lesson {
  const lesson = finish(openingLesson(source));
  if (lesson.warnings.length > 0) throw lesson.warnings[0];
  return lesson;
}
