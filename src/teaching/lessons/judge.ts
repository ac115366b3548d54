import { capitalised, listed, numeral } from '../../algorithms/words';
import type { Sourced } from '../../formats/input-error';
import { finish, type Job } from '../../graph/job';
import { findingChanges } from './changes';
import type { Feedback, Option, Question } from './lesson';
import type { Staging } from './staging';
import { asCells, asNumber, asTruth, rounded, type Value } from './values';

export interface Verdict {
  isRight: boolean;
  /** Whether a number was accepted that is not quite the true one. */
  isNear?: boolean;
  /** Markdown: why the answer is right, or why it is wrong. */
  feedback: string;
  /** Markdown: the right answer, where it was revealed and not given. */
  revealed?: string;
}

export function* findingRightOptions(staging: Staging, options: readonly Option[]): Job<Option[]> {
  const found = [];
  for (const option of options) {
    if (option.right && (yield* staging.evaluating(option.right, asTruth))) found.push(option);
  }
  return found;
}

export function isRightOption(staging: Staging, option: Option): boolean {
  return finish(findingRightOptions(staging, [option])).length > 0;
}

function* checkingAnswer(staging: Staging, question: Question, answer: number): Job<boolean> {
  switch (question.kind) {
    case 'cell':
      return (yield* staging.evaluating(question.right, asCells)).includes(answer);
    case 'number': {
      const leeway = question.within ? yield* staging.evaluating(question.within, asNumber) : 0;
      const right = yield* staging.evaluating(question.right, asNumber);
      // Nobody can type all of 10 / 3.
      const isRounded = [1, 2, 3, 4, 5, 6].some((places) => answer === rounded(right, places));
      return isRounded || rounded(Math.abs(answer - right), 9) <= leeway;
    }
    case 'choice':
      return (yield* findingRightOptions(staging, [question.options[answer]])).length > 0;
    case 'task':
      return yield* staging.evaluating(question.right, asTruth);
  }
}

/** The right answer as Markdown. Of a task, it is what its example changes. */
export function* writingAnswer(staging: Staging, question: Question): Job<string> {
  if (question.kind === 'task') {
    const changes = yield* findingChanges(staging.stop.mazes[0].setup, question.example);
    return capitalised(listed(changes.map(({ words }) => words)));
  }
  if (question.kind === 'number') return numeral(yield* staging.evaluating(question.right, asNumber));
  if (question.kind === 'cell')
    return yield* staging.filling({ ...question.right, text: `{${question.right.text}}` });
  const texts = [];
  for (const { text } of yield* findingRightOptions(staging, question.options))
    texts.push(yield* staging.filling(text));
  return listed(texts, 'or');
}

function* choosingFeedback(staging: Staging, cases: Feedback[], given?: Value): Job<Sourced | undefined> {
  for (const { condition, say } of cases) {
    if (!condition || (yield* staging.evaluating(condition, asTruth, given))) return say;
  }
}

/** `answer` is a cell, a number or the index of an option. A task is judged by the maze alone. */
export function* judging(staging: Staging, question: Question, answer = 0): Job<Verdict> {
  if (yield* checkingAnswer(staging, question, answer)) {
    const special = question.kind === 'task' ? yield* choosingFeedback(staging, question.done) : undefined;
    const because = yield* staging.filling(special ?? question.because);
    const truth = question.kind === 'number' && (yield* writingAnswer(staging, question));
    return truth && truth !== numeral(answer)
      ? { isRight: true, isNear: true, feedback: `The answer is **${truth}**. ${because}` }
      : { isRight: true, feedback: because };
  }
  const given: Value = question.kind === 'cell' ? [answer] : answer;
  const say =
    question.kind === 'choice'
      ? question.options[answer].say
      : yield* choosingFeedback(staging, question.wrong, given);
  return { isRight: false, feedback: say ? yield* staging.filling(say, given) : '' };
}

export function judge(staging: Staging, question: Question, answer?: number): Verdict {
  return finish(judging(staging, question, answer));
}

export function reveal(staging: Staging, question: Question): Verdict {
  const revealed = finish(writingAnswer(staging, question));
  return { isRight: true, feedback: staging.fill(question.because), revealed };
}
