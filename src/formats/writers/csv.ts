import Papa from 'papaparse';
import { range } from 'd3-array';
import { inPieces } from '../../graph/job';
import type { Writing } from './writing';

export type CsvValue = string | number;

/** A spreadsheet runs text that begins like this as a formula. */
const FORMULA = /^(\s*[=+\-@]|[\t\r\n])/;
/** Some spreadsheets also part fields at these. */
const OTHER_SEPARATORS = /[;\t]/;
const ROWS_A_PIECE = 500;

/** As RFC 4180 has it. Pass numbers as numbers: the text "-1" is guarded as a formula would be. */
export function writeCsv(rows: CsvValue[][], delimiter = ','): string {
  const quotes = (value: CsvValue): boolean => typeof value === 'string' && OTHER_SEPARATORS.test(value);
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes, delimiter })}\r\n`;
}

/** Headings, and then so many rows. They are asked for in order. */
export function csvWriting(
  headings: string[],
  count: number,
  rowAt: (index: number) => CsvValue[],
  delimiter?: string,
): Writing {
  return function* (write) {
    write(writeCsv([headings], delimiter));
    const writeRows = (from: number, to: number): void =>
      write(writeCsv(range(from, to).map(rowAt), delimiter));
    yield* inPieces(count, writeRows, ROWS_A_PIECE);
  };
}
