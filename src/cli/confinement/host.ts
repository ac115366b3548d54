import { readFile } from 'node:fs/promises';
import { runInNewContext } from 'node:vm';
import * as v from 'valibot';
import { InputError } from '../../formats/input-error';
import type { RunFailure, Call, Channel, ProgramHost, PythonFiles } from '../../teaching/programs/protocol';
import instrumentWorker from './instrument-worker.ts?script';
import { WORKER_MESSAGE } from './message-schema';
import { MAX_CALL_MS } from './pipes';
import { startConfined } from './process';

const INSTRUMENT_TIMEOUT_MS = 20_000;
const TOO_COMPLEX: RunFailure = {
  kind: 'error',
  message: 'This program is too deeply nested, or has too many variables, to be read.',
  line: null,
};

/** A message that is malformed, or that our worker would not send at this point, counts as a crash. */
function open(script: string, onMessage: (json: string) => void, onCrash: () => void): Channel {
  let traceDeadline = 0;
  function validate(json: string): void {
    const message = v.parse(WORKER_MESSAGE, JSON.parse(json));
    // Each part of a trace restarts the runner's timeout, so forged ones could keep it waiting for ever.
    if ('events' in message && Date.now() > traceDeadline) throw new Error('No trace is expected.');
    onMessage(json);
  }
  const { post, end } = startConfined(script, validate, onCrash);
  return {
    post(message) {
      traceDeadline = (message as Partial<Call>).isTraced ? Date.now() + MAX_CALL_MS : 0;
      post(message);
    },
    end,
  };
}

function instrument(source: string, entry?: string): Promise<string | RunFailure> {
  return new Promise((resolve) => {
    function finish(outcome: string | RunFailure): void {
      clearTimeout(timer);
      channel.end();
      resolve(outcome);
    }
    const giveUp = (): void => finish(TOO_COMPLEX);
    const timer = setTimeout(giveUp, INSTRUMENT_TIMEOUT_MS);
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
