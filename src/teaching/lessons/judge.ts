import { capitalised, listed, numeral } from '../../algorithms/words';
import type { Sourced } from '../../formats/input-error';
import { finish, type Job } from '../../graph/job';
import { findingChanges } from './changes';
import type { Feedback, Option, Question } from './lesson';
import type { Staging } from './staging';
import { asCells, asNumber, asBoolean, rounded, type Value } from './values';

export interface Verdict {
  isRight: boolean;
  /** Whether a number was accepted that is close to the true one, but not equal. */
  isNear?: boolean;
  /** Markdown: why the answer is right, or why it is wrong. */
  feedback: string;
  /** Markdown: the right answer, where it was revealed and not given. */
  revealed?: string;
}

export function* findingRightOptions(run: Staging, options: readonly Option[]): Job<Option[]> {
  const found = [];
  for (const option of options) {
    if (option.right && (yield* run.evaluating(option.right, asBoolean))) found.push(option);
  }
  return found;
}

export function isRightOption(run: Staging, option: Option): boolean {
  return finish(findingRightOptions(run, [option])).length > 0;
}

function* checkingAnswer(run: Staging, question: Question, answer: number): Job<boolean> {
  switch (question.kind) {
    case 'cell':
      return (yield* run.evaluating(question.right, asCells)).includes(answer);
    case 'number': {
      const tolerance = question.within ? yield* run.evaluating(question.within, asNumber) : 0;
      const right = yield* run.evaluating(question.right, asNumber);
      // A value such as 10 / 3 can only be typed rounded.
      const isRounded = [1, 2, 3, 4, 5, 6].some((places) => answer === rounded(right, places));
      return isRounded || rounded(Math.abs(answer - right), 9) <= tolerance;
    }
    case 'choice':
      return (yield* findingRightOptions(run, [question.options[answer]])).length > 0;
    case 'task':
      return yield* run.evaluating(question.right, asBoolean);
  }
}

/** The right answer as Markdown. For a task, it is the changes that its example makes. */
export function* writingAnswer(run: Staging, question: Question): Job<string> {
  if (question.kind === 'task') {
    const changes = yield* findingChanges(run.stop.mazes[0].setup, question.example);
    return capitalised(listed(changes.map(({ words }) => words)));
  }
  if (question.kind === 'number') return numeral(yield* run.evaluating(question.right, asNumber));
  if (question.kind === 'cell')
    return yield* run.filling({ ...question.right, text: `{${question.right.text}}` });
  const texts = [];
  for (const { text } of yield* findingRightOptions(run, question.options))
    texts.push(yield* run.filling(text));
  return listed(texts, 'or');
}

function* choosingFeedback(run: Staging, cases: Feedback[], given?: Value): Job<Sourced | undefined> {
  for (const { condition, say } of cases) {
    if (!condition || (yield* run.evaluating(condition, asBoolean, given))) return say;
  }
}

/** `answer` is a cell, a number or the index of an option. A task is judged by the maze alone. */
export function* judging(run: Staging, question: Question, answer = 0): Job<Verdict> {
  if (yield* checkingAnswer(run, question, answer)) {
    const special = question.kind === 'task' ? yield* choosingFeedback(run, question.done) : undefined;
    const because = yield* run.filling(special ?? question.because);
    const exact = question.kind === 'number' && (yield* writingAnswer(run, question));
    return exact && exact !== numeral(answer)
      ? { isRight: true, isNear: true, feedback: `The answer is **${exact}**. ${because}` }
      : { isRight: true, feedback: because };
  }
  const given: Value = question.kind === 'cell' ? [answer] : answer;
  const say =
    question.kind === 'choice'
      ? question.options[answer].say
      : yield* choosingFeedback(run, question.wrong, given);
  return { isRight: false, feedback: say ? yield* run.filling(say, given) : '' };
}

export function judge(run: Staging, question: Question, answer?: number): Verdict {
  return finish(judging(run, question, answer));
}

export function reveal(run: Staging, question: Question): Verdict {
  const revealed = finish(writingAnswer(run, question));
  return { isRight: true, feedback: run.fill(question.because), revealed };
}
