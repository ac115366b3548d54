import { listed } from '../algorithms/words';
import type { Option, Question, Sourced } from './lesson';
import type { Staging } from './staging';
import { asCells, asNumber, asTruth, type Value } from './values';

export interface Verdict {
  isRight: boolean;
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
      return Math.abs(answer - staging.value(question.right, asNumber)) <= leeway;
    }
    case 'choice':
      return isRightOption(staging, question.options[answer]);
    case 'task':
      return staging.value(question.right, asTruth);
  }
}

/** The right answer as Markdown. A task has none to state. */
export function rightAnswer(staging: Staging, question: Question): string {
  if (question.kind === 'task') return '';
  if (question.kind !== 'choice')
    return staging.fill({ ...question.right, text: `{${question.right.text}}` });
  const options = question.options.filter((option) => isRightOption(staging, option));
  return listed(
    options.map(({ text }) => staging.fill(text)),
    'or',
  );
}

/** `answer` is a cell, a number or the index of an option. A task is judged by the maze alone. */
export function judge(staging: Staging, question: Question, answer = 0): Verdict {
  if (isRight(staging, question, answer)) return { isRight: true, feedback: staging.fill(question.because) };
  const given: Value = question.kind === 'cell' ? [answer] : answer;
  const say: Sourced | undefined =
    question.kind === 'choice'
      ? question.options[answer].say
      : question.wrong.find(({ condition }) => !condition || staging.value(condition, asTruth, given))?.say;
  return { isRight: false, feedback: say ? staging.fill(say, given) : '' };
}
