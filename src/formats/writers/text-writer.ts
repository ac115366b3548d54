import { range } from 'd3-array';
import { finish, inSlices, SLICE_SIZE, type Job } from '../../graph/job';
import type { Grid } from '../../maze/grid';

/** A text that may be very long, as a job that hands it over piece by piece. */
export type TextWriter = (write: (piece: string) => void) => Job;

export function wholeText(text: string): TextWriter {
  return (write) => inSlices(1, () => write(text));
}

export function writeToString(writing: TextWriter): string {
  const pieces: string[] = [];
  finish(writing((piece) => pieces.push(piece)));
  return pieces.join('');
}

/** The text written up to the job's first yield, which is enough for a preview. */
export function previewOf(writing: TextWriter): string {
  const pieces: string[] = [];
  const job = writing((piece) => pieces.push(piece));
  while (!job.next().done && pieces.length === 0);
  return pieces.join('');
}

/** A maze's text, a row at a time. */
export function byRows({ rows, cols }: Grid, rowText: (row: number) => string): TextWriter {
  const piece = Math.ceil((4 * SLICE_SIZE) / cols);
  return (write) =>
    inSlices(rows, (from, to) => range(from, to).forEach((row) => write(rowText(row))), piece);
}

/** One line of a maze's text, from a string for each column. */
export function byColumns({ cols }: Grid, columnText: (col: number) => string): string {
  return range(cols).map(columnText).join('');
}

/** A title as the stem of a file's name. */
export function fileNameOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? 'mazewalk';
}
