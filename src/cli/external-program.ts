// A program in any language: it gets a maze on standard input, and prints a route.
import { execFile } from 'node:child_process';
import { quoted } from '../formats/fields';
import { InputError } from '../formats/input-error';
import { problemInput, type Problem } from '../teaching/programs/problem';
import { failedRun, type Answer, type RunResult } from '../teaching/programs/protocol';
import { codeOf } from './terminal';

/** Long enough for a Java machine to start on a busy computer. */
const TIMEOUT_MS = 5000;
const MOST_OUTPUT_BYTES = 1_000_000;

function answerIn(output: string): Answer {
  const words = output.trim().split(/\s+/).filter(Boolean);
  return words.length === 1 && /^none$/i.test(words[0])
    ? { type: 'text', scalar: null }
    : { type: 'text', items: words };
}

export function runOutside([command, ...given]: readonly string[], problem: Problem): Promise<RunResult> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      command,
      given,
      { maxBuffer: MOST_OUTPUT_BYTES, killSignal: 'SIGKILL' },
      (error, output, complaints) => {
        clearTimeout(timer);
        const code = codeOf(error);
        if (code === 'ENOENT' || code === 'EACCES')
          return reject(
            new InputError(
              `${quoted(command)} cannot be run: ${code === 'ENOENT' ? 'there is no such program' : 'you have no permission'}.`,
            ),
          );
        if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER')
          return resolve(failedRun({ kind: 'printed', line: null }));
        if (!error) return resolve({ answer: answerIn(output), linked: [], asked: [] });
        const ending = error.signal
          ? `It was ended by ${error.signal}`
          : `It ended with exit code ${error.code}`;
        const said = complaints.trim().split('\n').slice(-4).join(' ');
        resolve(
          failedRun({ kind: 'error', message: said ? `${ending}: ${said}` : `${ending}.`, line: null }),
        );
      },
    );
    const timer = setTimeout(() => {
      resolve(failedRun({ kind: 'time', line: null }));
      child.kill('SIGKILL');
      // A program that it started in turn may still hold these open.
      for (const stream of [child.stdout, child.stderr]) stream?.destroy();
    }, TIMEOUT_MS);
    // A program need not read all of its input.
    child.stdin?.on('error', () => {}).end(problemInput(problem));
  });
}
