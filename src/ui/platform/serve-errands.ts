import { InputError } from '../../formats/input-error';
import { ERRANDS, type ErrandName, type Reply } from './errands';

const reply = (news: Reply<unknown>): void => postMessage(news);

/** An errand runs to its end without listening. To cancel it, the page ends the worker. */
export function serveErrands(): void {
  addEventListener(
    'message',
    ({ data: { name, input } }: MessageEvent<{ name: ErrandName; input: never }>) => {
      ERRANDS[name](input, (share) => reply({ share })).then(
        (result) => reply({ result }),
        (error: Error) => reply({ failure: error.message, isRefusal: error instanceof InputError }),
      );
    },
  );
}
