import { quoted } from '../../formats/fields';
import { InputError, type Sourced } from '../../formats/input-error';
import { asPart, finish, type Job } from '../../graph/job';
import { findingFlaws } from './flaws';
import { findingRightOptions, judging } from './judge';
import type { Lesson, Question, Stop } from './lesson';
import { MAX_STOPS, readingLesson } from './read-lesson';
import { checkingPicture } from './showable';
import { Staging } from './staging';
import { asCells, asNumber, asTruth } from './values';

/** In a larger maze, wrong cells are tried at even intervals. */
const MOST_CELLS_TRIED = 200;

function* choosingAnswers(staging: Staging, question: Question): Job<number[]> {
  if (question.kind === 'choice') return [...question.options.keys()];
  if (question.kind === 'number') {
    const right = yield* staging.evaluating(question.right, asNumber);
    return [0, 1, -1, 1e9].map((off) => right + off);
  }
  const { size } = staging.timelines[0].plan.grid;
  const count = question.kind === 'cell' ? Math.min(size, MOST_CELLS_TRIED) : 1;
  return Array.from({ length: count }, (_, index) => Math.floor((index * size) / count));
}

function refuse(reason: string, { line }: Sourced): never {
  throw new InputError(reason, line);
}

function* checkingTask(staging: Staging, task: Question & { kind: 'task' }): Job {
  if ((yield* judging(staging, task)).isRight)
    refuse('This task is complete before the learner begins.', task.prompt);
  const done = yield* Staging.recording(staging.stop, task.example);
  if (!(yield* judging(done, task)).isRight) refuse("This task's example does not complete it.", task.prompt);
  yield* checkingPicture(done);
}

function* checkingQuestion(staging: Staging, question: Question): Job {
  yield* staging.filling(question.because);
  if (question.kind === 'cell' && (yield* staging.evaluating(question.right, asCells)).length === 0) {
    refuse('No cell is a right answer to this question.', question.right);
  }
  if (question.kind === 'number') {
    // A number with a slip of its own is seldom among those tried.
    for (const { say } of question.wrong) yield* staging.filling(say, 0);
  }
  if (question.kind !== 'choice') return;
  const right = yield* findingRightOptions(staging, question.options);
  if (right.length === 0) refuse('None of the options is right.', question.prompt);
  for (const option of question.options) {
    yield* staging.filling(option.text);
    if (!option.say && !right.includes(option)) refuse('A wrong option must "say" why.', option.text);
  }
}

/** Throws at a fault, and returns the flaws. */
function* checkingStop(stop: Stop): Job<InputError[]> {
  const staging = yield* Staging.recording(stop);
  const { question, checks } = stop;
  yield* checkingPicture(staging);
  for (const claim of checks) {
    if (!(yield* staging.evaluating(claim, asTruth)))
      refuse(`The check ${quoted(claim.text)} is false.`, claim);
    yield;
  }
  if (question) {
    yield* staging.filling(question.prompt);
    for (const answer of yield* choosingAnswers(staging, question)) {
      yield* judging(staging, question, answer);
      yield;
    }
    yield* question.kind === 'task' ? checkingTask(staging, question) : checkingQuestion(staging, question);
  }
  return yield* findingFlaws(staging);
}

/** Reads a lesson and runs every stop. It throws an InputError at the first fault, and lists the flaws. */
export function* openingLesson(source: string): Job<Lesson> {
  const lesson = yield* asPart(readingLesson(source), 0, MAX_STOPS);
  const flaws = [...lesson.flaws];
  for (const [index, stop] of lesson.stops.entries()) {
    flaws.push(...(yield* asPart(checkingStop(stop), index, lesson.stops.length)));
    yield (index + 1) / lesson.stops.length;
  }
  return { ...lesson, flaws: flaws.sort((one, other) => Number(one.line) - Number(other.line)) };
}

/** As `openingLesson`, but at once, and it throws at a flaw too. */
export function checkLesson(source: string): Lesson {
  const lesson = finish(openingLesson(source));
  if (lesson.flaws.length > 0) throw lesson.flaws[0];
  return lesson;
}
