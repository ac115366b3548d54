import { asPart, type Job } from '../../graph/job';
import { judging, writingAnswer } from './judge';
import type { Lesson, Stop } from './lesson';
import { plainText } from './markdown';
import { Staging } from './staging';

/** What a teacher's notes say of one stop. The answer is Markdown. */
export interface AnswerKey {
  title: string;
  answer?: string;
}

function* writingKey(stop: Stop): Job<AnswerKey> {
  const { question } = stop;
  const staging = yield* Staging.recording(stop);
  const title = plainText(yield* staging.fillingOrKeeping(stop.title));
  if (!question) return { title };
  const right = `**${(yield* writingAnswer(staging, question)).replaceAll('**', '')}.**`;
  const prompt = `_${yield* staging.filling(question.prompt)}_`;
  if (question.kind !== 'task')
    return { title, answer: `${prompt} ${right} ${yield* staging.filling(question.because)}` };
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
