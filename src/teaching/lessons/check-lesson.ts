import { quoted } from '../../formats/fields';
import { InputError } from '../../formats/input-error';
import { flawsOf } from './flaws';
import { isRightOption, judge } from './judge';
import type { Lesson, Question, Stop } from './lesson';
import { readLesson } from './read-lesson';
import { checkPicture } from './showable';
import { Staging } from './staging';
import { asCells, asNumber, asTruth } from './values';

/** In a larger maze, wrong cells are tried at even intervals. */
const MOST_CELLS_TRIED = 200;

function answersToTry(staging: Staging, question: Question): number[] {
  if (question.kind === 'choice') return [...question.options.keys()];
  if (question.kind === 'number')
    return [0, 1, -1, 1e9].map((off) => staging.value(question.right, asNumber) + off);
  const { size } = staging.timelines[0].plan.grid;
  const count = question.kind === 'cell' ? Math.min(size, MOST_CELLS_TRIED) : 1;
  return Array.from({ length: count }, (_, index) => Math.floor((index * size) / count));
}

function checkQuestion(staging: Staging, question: Question): void {
  const refuse = (reason: string, line = question.prompt.line): never => {
    throw new InputError(reason, line);
  };
  staging.fill(question.prompt);
  for (const answer of answersToTry(staging, question)) judge(staging, question, answer);

  if (question.kind === 'task') {
    if (judge(staging, question).isRight) refuse('This task is complete before the learner begins.');
    const done = new Staging(staging.stop, question.example);
    if (!judge(done, question).isRight) refuse("This task's example does not complete it.");
    checkPicture(done);
    return;
  }
  staging.fill(question.because);
  if (question.kind === 'cell' && staging.value(question.right, asCells).length === 0) {
    refuse('No cell is a right answer to this question.', question.right.line);
  }
  if (question.kind === 'number') {
    // A number with a slip of its own is seldom among those tried.
    for (const { say } of question.wrong) staging.fill(say, 0);
  }
  if (question.kind !== 'choice') return;
  if (!question.options.some((option) => isRightOption(staging, option)))
    refuse('None of the options is right.');
  for (const option of question.options) {
    staging.fill(option.text);
    if (!option.say && !isRightOption(staging, option))
      refuse('A wrong option must "say" why.', option.text.line);
  }
}

/** Throws at a fault, and returns the flaws. */
function checkStop(stop: Stop): InputError[] {
  const staging = new Staging(stop);
  checkPicture(staging);
  for (const claim of stop.checks) {
    if (!staging.value(claim, asTruth))
      throw new InputError(`The check ${quoted(claim.text)} is false.`, claim.line);
  }
  if (stop.question) checkQuestion(staging, stop.question);
  return flawsOf(staging);
}

/** Reads a lesson and runs every stop. It throws an InputError at the first fault, and lists the flaws. */
export function openLesson(source: string): Lesson {
  const lesson = readLesson(source);
  const flaws = [...lesson.flaws, ...lesson.stops.flatMap(checkStop)];
  return { ...lesson, flaws: flaws.sort((one, other) => Number(one.line) - Number(other.line)) };
}

/** As `openLesson`, but it throws at a flaw too. */
export function checkLesson(source: string): Lesson {
  const lesson = openLesson(source);
  if (lesson.flaws.length > 0) throw lesson.flaws[0];
  return lesson;
}
