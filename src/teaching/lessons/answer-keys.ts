import { asPart, type Job } from '../../graph/job';
import { patiently } from '../../graph/memo';
import { judge, rightAnswer } from './judge';
import type { Lesson, Stop } from './lesson';
import { plainText } from './markdown';
import { Staging } from './staging';

/** What a teacher's notes say of one stop. The answer is Markdown. */
export interface AnswerKey {
  title: string;
  answer?: string;
}

function* keying(stop: Stop): Job<AnswerKey> {
  const { question } = stop;
  const staging = yield* Staging.recording(stop);
  const done = question?.kind === 'task' ? yield* Staging.recording(stop, question.example) : staging;
  return yield* patiently(() => {
    const title = plainText(staging.fillOrKeep(stop.title));
    if (!question) return { title };
    const right = `**${rightAnswer(staging, question).replaceAll('**', '')}.**`;
    const prompt = `_${staging.fill(question.prompt)}_`;
    const answer =
      question.kind === 'task'
        ? `${prompt} One way: ${right} ${judge(done, question).feedback}`
        : `${prompt} ${right} ${staging.fill(question.because)}`;
    return { title, answer };
  });
}

export function* writingKeys({ stops }: Lesson): Job<AnswerKey[]> {
  const keys = [];
  for (const stop of stops) {
    keys.push(yield* asPart(keying(stop), keys.length, stops.length));
    yield keys.length / stops.length;
  }
  return keys;
}
