import Papa from 'papaparse';
import { range } from 'd3-array';
import { inSlices } from '../../graph/job';
import type { TextWriter } from './text-writer';

export type CsvValue = string | number;

/** A spreadsheet runs text that begins like this as a formula. */
const FORMULA = /^(\s*[=+\-@]|[\t\r\n])/;
/** Some spreadsheets also split fields at these. */
const OTHER_SEPARATORS = /[;\t]/;
const ROWS_PER_PIECE = 500;

/** Follows RFC 4180. Pass numbers as numbers: the string "-1" is escaped as a formula. */
export function writeCsv(rows: CsvValue[][], delimiter = ','): string {
  const quotes = (value: CsvValue): boolean => typeof value === 'string' && OTHER_SEPARATORS.test(value);
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes, delimiter })}\r\n`;
}

/** Writes the headings and `count` rows. `rowAt` is called in order. */
export function csvWriter(
  headings: string[],
  count: number,
  rowAt: (index: number) => CsvValue[],
  delimiter?: string,
): TextWriter {
  return function* (write) {
    write(writeCsv([headings], delimiter));
    const writeRows = (from: number, to: number): void =>
      write(writeCsv(range(from, to).map(rowAt), delimiter));
    yield* inSlices(count, writeRows, ROWS_PER_PIECE);
  };
}
