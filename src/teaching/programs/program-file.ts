import { InputError } from '../../formats/input-error';
import { MAX_PROGRAM_BYTES, type Language } from './protocol';

export function refuseLargeProgram(bytes: number): void {
  if (bytes > MAX_PROGRAM_BYTES)
    throw new InputError(`A program can be at most ${MAX_PROGRAM_BYTES / 1000} kB.`);
}

export function languageOf(fileName: string): Language | undefined {
  return /\.py$/i.test(fileName) ? 'python' : /\.[cm]?js$/i.test(fileName) ? 'javascript' : undefined;
}

/** Normalises line endings and indentation. Word processors and web pages put no-break spaces in indentation. */
export function programText(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t\u00a0]+/gm, (indent) => indent.replaceAll('\u00a0', ' '));
}
