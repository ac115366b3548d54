// What a learner is told of an error that their program did not catch.
import type { RunFailure } from '../protocol';
import { formatValues } from './printing';

interface Whereabouts {
  thrown?: { error: unknown; line: number; steps: number };
  currentLine: number;
}

/** An error whose message is ours, and needs no name before it. */
export class Refusal extends Error {}

/** Safari's words are the second. Such a name is left undefined, so that a test with `typeof` works. */
const PAGE_ONLY =
  /^ReferenceError: (?:(document|window) is not defined|Can't find variable: (document|window))/;

export const isTooDeep = (error: unknown): boolean =>
  error instanceof Error && /call stack size|too much recursion/.test(error.message);

function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof Error)) return `It threw ${formatValues([error], true)}`;
  const message = `${error.name}: ${error.message}`.replace(/__mw\.\w+\(\.\.\.\)/g, '…');
  const name = PAGE_ONLY.exec(message)?.slice(1).join('');
  return name
    ? `There is no web page here, so a program has no ${name}. It can print with console.log.`
    : message;
}

export function failureOf(error: unknown, { thrown, currentLine }: Whereabouts): RunFailure {
  const { line, steps } = thrown && thrown.error === error ? thrown : { line: currentLine, steps: undefined };
  return { kind: isTooDeep(error) ? 'depth' : 'error', message: messageOf(error), line: line || null, steps };
}
