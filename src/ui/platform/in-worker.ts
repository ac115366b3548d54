import ErrandWorker from './worker?worker&inline';
import { InputError } from '../../formats/input-error';
import { waitFor, type Job } from '../../maze/job';
import type { ErrandName, InputOf, Reply, ResultOf } from './errands';

/** Does an errand in a worker of its own, and waits for it. */
export function inWorker<Name extends ErrandName>(name: Name, input: InputOf<Name>): Job<ResultOf<Name>> {
  return waitFor(
    (report, signal) =>
      new Promise((resolve, reject) => {
        const worker = new ErrandWorker();
        signal.addEventListener('abort', () => worker.terminate());
        worker.onerror = ({ message }) =>
          reject(new DOMException(message || 'This page may not start a background worker.'));
        worker.onmessage = ({ data }: MessageEvent<Reply<ResultOf<Name>>>) => {
          if ('share' in data) return report(data.share);
          worker.terminate();
          if ('result' in data) resolve(data.result);
          else reject(data.isRefusal ? new InputError(data.failure) : new Error(data.failure));
        };
        worker.postMessage({ name, input });
      }),
  );
}
