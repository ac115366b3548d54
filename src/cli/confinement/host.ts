import { readFile } from 'node:fs/promises';
import { runInNewContext } from 'node:vm';
import * as v from 'valibot';
import { InputError } from '../../formats/input-error';
import type { Breakdown, Call, Channel, ProgramHost, PythonFiles } from '../../teaching/programs/protocol';
import instrumentWorker from './instrument-worker.ts?script';
import { NEWS } from './news';
import { LONGEST_CALL_MS } from './pipes';
import { startConfined } from './process';

const INSTRUMENT_PATIENCE_MS = 20_000;
const TOO_INTRICATE: Breakdown = {
  kind: 'error',
  message: 'This program is too deeply nested, or has too many variables, to be read.',
  line: null,
};

/** News that is malformed, or that no honest worker would send just now, counts as a crash. */
function open(script: string, onNews: (json: string) => void, onCrash: () => void): Channel {
  let traceDeadline = 0;
  function hear(json: string): void {
    const news = v.parse(NEWS, JSON.parse(json));
    // Each part of a trace begins the runner's wait again.
    if ('events' in news && Date.now() > traceDeadline) throw new Error('No trace is expected.');
    onNews(json);
  }
  const { post, end } = startConfined(script, hear, onCrash);
  return {
    post(message) {
      traceDeadline = (message as Partial<Call>).isTraced ? Date.now() + LONGEST_CALL_MS : 0;
      post(message);
    },
    end,
  };
}

function instrument(source: string, entry: string): Promise<string | Breakdown> {
  return new Promise((resolve) => {
    function finish(outcome: string | Breakdown): void {
      clearTimeout(timer);
      channel.end();
      resolve(outcome);
    }
    const giveUp = (): void => finish(TOO_INTRICATE);
    const timer = setTimeout(giveUp, INSTRUMENT_PATIENCE_MS);
    const channel = startConfined(instrumentWorker, (json) => finish(JSON.parse(json)), giveUp);
    channel.post([source, entry]);
  });
}

/** Gives each worker a confined process. `pythonFile` is the build's python.js. */
export function confinedHost(pythonFile: URL | string): ProgramHost {
  let files: Promise<PythonFiles> | undefined;
  return {
    open,
    instrument,
    python: () =>
      (files ??= readFile(pythonFile, 'utf8').then(
        (script) => runInNewContext(script, { self: {} }),
        () =>
          Promise.reject(
            new InputError('Python needs the file python.js, which should stand beside this command.'),
          ),
      )),
  };
}
