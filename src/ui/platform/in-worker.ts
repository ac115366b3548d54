import { InputError } from '../../formats/input-error';
import { waitFor, type Job } from '../../graph/job';
import type { ErrandName, InputOf, Reply, ResultOf } from './errands';
import { pageScript } from './page-source';

let scriptAddress: string | undefined;
/** One that has done its errand. It is kept, since a new one must read the whole script again. */
let idle: Worker | undefined;

function takeWorker(): Worker {
  const worker = idle;
  idle = undefined;
  if (worker) return worker;
  if (import.meta.env.DEV) return new Worker('/src/ui/main.ts', { type: 'module' });
  scriptAddress ??= URL.createObjectURL(new Blob([pageScript()], { type: 'text/javascript' }));
  return new Worker(scriptAddress);
}

/** Does an errand in a worker, and waits for it. */
export function inWorker<Name extends ErrandName>(name: Name, input: InputOf<Name>): Job<ResultOf<Name>> {
  return waitFor(
    (report, signal) =>
      new Promise((resolve, reject) => {
        const worker = takeWorker();
        const cancel = (): void => worker.terminate();
        signal.addEventListener('abort', cancel);
        worker.onerror = ({ message }) =>
          reject(new DOMException(message || 'This page may not start a background worker.'));
        worker.onmessage = ({ data }: MessageEvent<Reply<ResultOf<Name>>>) => {
          if (signal.aborted) return;
          if ('share' in data) return report(data.share);
          signal.removeEventListener('abort', cancel);
          // The listener would keep the result, which may be huge.
          worker.onmessage = worker.onerror = null;
          idle?.terminate();
          idle = worker;
          if ('result' in data) resolve(data.result);
          else reject(data.isRefusal ? new InputError(data.failure) : new Error(data.failure));
        };
        worker.postMessage({ name, input });
      }),
  );
}
