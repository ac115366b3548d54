import { takeCensus } from '../../algorithms/sampling/census';
import { takeSurvey } from '../../timeline/survey';
import type { Report, Task } from './tasks';

const REPORTS_PER_TASK = 100;
const report = (news: Report): void => postMessage(news);

// A task runs to its end without listening. To cancel it, the page ends the worker.
addEventListener('message', ({ data: { kind, ...sample } }: MessageEvent<Task>) => {
  const { generator, count, seed } = sample;
  const interval = Math.ceil(count / REPORTS_PER_TASK);
  const onProgress = (done: number): void => {
    if (done % interval === 0) report(done / count);
  };
  report(kind === 'census' ? takeCensus(generator, count, seed, onProgress) : takeSurvey(sample, onProgress));
});
