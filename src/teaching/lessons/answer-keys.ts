import { asPart, type Job } from '../../graph/job';
import { judging, writingAnswer } from './judge';
import type { Lesson, Stop } from './lesson';
import { plainText } from './markdown';
import { Staging } from './staging';

/** One stop's entry in the teacher's notes. `answer` is Markdown. */
export interface AnswerKey {
  title: string;
  answer?: string;
}

function* writingKey(stop: Stop): Job<AnswerKey> {
  const { question } = stop;
  const run = yield* Staging.recording(stop);
  const title = plainText(yield* run.fillingLeniently(stop.title));
  if (!question) return { title };
  const right = `**${(yield* writingAnswer(run, question)).replaceAll('**', '')}.**`;
  const prompt = `_${yield* run.filling(question.prompt)}_`;
  if (question.kind !== 'task')
    return { title, answer: `${prompt} ${right} ${yield* run.filling(question.because)}` };
  const { feedback } = yield* judging(yield* Staging.recording(stop, question.example), question);
  return { title, answer: `${prompt} One way: ${right} ${feedback}` };
}

export function* writingKeys({ stops }: Lesson): Job<AnswerKey[]> {
  const keys = [];
  for (const stop of stops) {
    keys.push(yield* asPart(writingKey(stop), keys.length, stops.length));
    yield keys.length / stops.length;
  }
  return keys;
}
