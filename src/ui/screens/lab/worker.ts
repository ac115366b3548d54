import { takeCensus } from '../../../teaching/lab/census';
import type { Report, Sampling } from '../../../teaching/lab/sampling';
import { takeSurvey } from '../../../teaching/lab/survey';

const REPORTS_PER_TASK = 100;
const report = (news: Report): void => postMessage(news);

// A task runs to its end without listening. To cancel it, the page ends the worker.
addEventListener('message', ({ data: { kind, ...sample } }: MessageEvent<Sampling>) => {
  const { generator, count, seed } = sample;
  const interval = Math.ceil(count / REPORTS_PER_TASK);
  const onProgress = (done: number): void => {
    if (done % interval === 0) report(done / count);
  };
  report(kind === 'census' ? takeCensus(generator, count, seed, onProgress) : takeSurvey(sample, onProgress));
});
