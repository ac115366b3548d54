import { capitalised, listed, numeral } from '../../algorithms/words';
import type { Sourced } from '../../formats/input-error';
import { changesBetween } from './changes';
import type { Feedback, Option, Question } from './lesson';
import type { Staging } from './staging';
import { asCells, asNumber, asTruth, rounded, type Value } from './values';

export interface Verdict {
  isRight: boolean;
  /** Whether a number was accepted that is not quite the true one. */
  isNear?: boolean;
  /** Markdown: why the answer is right, or why it is wrong. */
  feedback: string;
}

export function isRightOption(staging: Staging, { right }: Option): boolean {
  return right !== undefined && staging.value(right, asTruth);
}

function isRight(staging: Staging, question: Question, answer: number): boolean {
  switch (question.kind) {
    case 'cell':
      return staging.value(question.right, asCells).includes(answer);
    case 'number': {
      const leeway = question.within ? staging.value(question.within, asNumber) : 0;
      const right = staging.value(question.right, asNumber);
      // Nobody can type all of 10 / 3.
      const isRounded = [1, 2, 3, 4, 5, 6].some((places) => answer === rounded(right, places));
      return isRounded || rounded(Math.abs(answer - right), 9) <= leeway;
    }
    case 'choice':
      return isRightOption(staging, question.options[answer]);
    case 'task':
      return staging.value(question.right, asTruth);
  }
}

/** The right answer as Markdown. Of a task, it is what its example changes. */
export function rightAnswer(staging: Staging, question: Question): string {
  if (question.kind === 'task') {
    const changes = changesBetween(staging.stop.mazes[0].setup, question.example);
    return capitalised(listed(changes.map(({ words }) => words)));
  }
  if (question.kind === 'number') return numeral(staging.value(question.right, asNumber));
  if (question.kind === 'cell') return staging.fill({ ...question.right, text: `{${question.right.text}}` });
  const options = question.options.filter((option) => isRightOption(staging, option));
  return listed(
    options.map(({ text }) => staging.fill(text)),
    'or',
  );
}

function fitting(staging: Staging, cases: Feedback[], given?: Value): Sourced | undefined {
  return cases.find(({ condition }) => !condition || staging.value(condition, asTruth, given))?.say;
}

/** `answer` is a cell, a number or the index of an option. A task is judged by the maze alone. */
export function judge(staging: Staging, question: Question, answer = 0): Verdict {
  if (isRight(staging, question, answer)) {
    const special = question.kind === 'task' ? fitting(staging, question.done) : undefined;
    const because = staging.fill(special ?? question.because);
    const truth = question.kind === 'number' && rightAnswer(staging, question);
    return truth && truth !== numeral(answer)
      ? { isRight: true, isNear: true, feedback: `The answer is **${truth}**. ${because}` }
      : { isRight: true, feedback: because };
  }
  const given: Value = question.kind === 'cell' ? [answer] : answer;
  const say =
    question.kind === 'choice' ? question.options[answer].say : fitting(staging, question.wrong, given);
  return { isRight: false, feedback: say ? staging.fill(say, given) : '' };
}
