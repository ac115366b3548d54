// What the command and its child process agree on.
import type { Readable } from 'node:stream';

/** The file descriptor of the worker's messages, a line each. Whatever else the child prints goes nowhere. */
export const MESSAGE_PIPE = 3;

/** A traced run that keeps sending its trace is still ended after so long. */
export const LONGEST_CALL_MS = 120_000;

/** Not by readline, which in later Nodes also ends a line at U+2028, and JSON may hold that as it is. */
export function onEachLine(stream: Readable, take: (line: string) => void): void {
  let begun = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? '';
    lines.forEach((line) => take(line));
  });
}
