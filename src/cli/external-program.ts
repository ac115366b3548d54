// A program in any language: it gets a maze on standard input, and prints a route.
import { execFile } from 'node:child_process';
import { quoted } from '../formats/fields';
import { InputError } from '../formats/input-error';
import { problemInput, type Problem } from '../teaching/programs/problem';
import { failedRun, type Answer, type RunResult } from '../teaching/programs/protocol';
import { codeOf } from './terminal';

/** Long enough for a Java machine to start on a busy computer. */
const TIMEOUT_MS = 5000;
const MAX_OUTPUT_BYTES = 1_000_000;
const START_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such program',
  EACCES: 'you have no permission',
};

function parseAnswer(output: string): Answer {
  const words = output.trim().split(/\s+/).filter(Boolean);
  return words.length === 1 && /^none$/i.test(words[0])
    ? { type: 'text', scalar: null }
    : { type: 'text', items: words };
}

export function runExternal([command, ...args]: readonly string[], problem: Problem): Promise<RunResult> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      command,
      args,
      { maxBuffer: MAX_OUTPUT_BYTES, killSignal: 'SIGKILL' },
      (error, output, stderr) => {
        clearTimeout(timer);
        const code = codeOf(error);
        if (code in START_ERRORS)
          return reject(new InputError(`${quoted(command)} cannot be run: ${START_ERRORS[code]}.`));
        if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER')
          return resolve(failedRun({ kind: 'printed', line: null }));
        if (!error) return resolve({ answer: parseAnswer(output), linked: [], asked: [] });
        const ending = error.signal
          ? `It was ended by ${error.signal}`
          : `It ended with exit code ${error.code}`;
        const errorText = stderr.trim().split('\n').slice(-4).join(' ');
        resolve(
          failedRun({
            kind: 'error',
            message: errorText ? `${ending}: ${errorText}` : `${ending}.`,
            line: null,
          }),
        );
      },
    );
    const timer = setTimeout(() => {
      resolve(failedRun({ kind: 'time', line: null }));
      child.kill('SIGKILL');
      // A process that the program started may still hold these open.
      for (const stream of [child.stdout, child.stderr]) stream?.destroy();
    }, TIMEOUT_MS);
    // A program need not read all of its input.
    child.stdin?.on('error', () => {}).end(problemInput(problem));
  });
}
