// What the command and its child process agree on.
import type { Readable } from 'node:stream';

/** The file descriptor for the worker's messages, one a line. Anything else that the child prints is discarded. */
export const MESSAGE_PIPE = 3;

/** A traced run that keeps sending its trace is still ended after this time. */
export const MAX_CALL_MS = 120_000;

/** readline will not do: in later Nodes it also ends a line at U+2028, which JSON may hold unescaped. */
export function onEachLine(stream: Readable, onLine: (line: string) => void): void {
  let partial = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? '';
    lines.forEach((line) => onLine(line));
  });
}
