import Papa from 'papaparse';
import { numbered, type Line } from './lines';

/** A line of a table, in its fields. */
export interface Row {
  fields: string[];
  line: number;
}

const COMMENT_OR_RULE = /^(#(\s|$)|#\p{L}|%(\s|%)|\/\/|```|~~~|sep=.$)|^[-=+|:\s,;"]*$/u;
/** A matrix's row with no edge in it, which is no rule. */
const DASHES = /^-([\s,;]+-)+$/;
/** A spreadsheet's cell that holds line breaks. */
const BROKEN_CELL = /(^|[,;\t])"(?:[^"\n]|""){1,80}(?:\n(?:[^"\n]|""){0,80}){1,3}"(?=[,;\t]|$)(.*)/gm;

/** Joins a row that a quoted line break has cut, and adds empty lines so that the next row keeps its number. */
function withWholeRows(text: string): string {
  const joined = text.replace(BROKEN_CELL, (row) => row.replaceAll('\n', ' ') + row.replace(/[^\n]/g, ''));
  return joined === text ? text : withWholeRows(joined);
}

const BULLET = /^\s*[-*•]\s+(?=\S)/;

/** The lines with content, without their comments and bullets. */
export function linesOf(text: string): Line[] {
  const lines = numbered(withWholeRows(text).split('\n'))
    .filter((line) => !COMMENT_OR_RULE.test(line.text.trim()) || DASHES.test(line.text.trim()))
    .map(({ text, number }) => ({ text: text.replace(/\s(#|\/\/)\s.*/, '').trimEnd(), number }));
  // Before numbers alone, a dash may be a matrix's entry. It is a bullet if all such lines are alike.
  const hasLetter = ({ text }: Line): boolean => /\p{L}/u.test(text);
  const shapes = new Set(
    lines.filter((line) => !hasLetter(line)).map(({ text }) => text.replace(/[\d.]+/g, '0')),
  );
  return lines.map((line) =>
    shapes.size === 1 || hasLetter(line) ? { ...line, text: line.text.replace(BULLET, '') } : line,
  );
}

/** Whether commas stand only inside numbers, as in "A B 1,5". */
const hasOnlyDecimalCommas = (text: string): boolean =>
  !text.replace(/\d,(?=\d)/g, '').includes(',') && /\S[\s-]+\S+\s+\S/.test(text);

/** The sign between the values of most lines, if there is one. */
export function delimiterOf(lines: readonly Line[]): string | undefined {
  const separates = (sign: string, { text }: Line): boolean =>
    (text.trim().slice(0, -1).includes(sign) && !(sign === ',' && hasOnlyDecimalCommas(text))) ||
    // Below a row with tabs in it, tabs at the left are empty cells.
    (sign === '\t' && text.startsWith(sign) && /^\S.*\t.*\t/.test(lines[0].text));
  return ['\t', ';', '|', ','].find(
    (sign) => 2 * lines.filter((line) => separates(sign, line)).length > lines.length,
  );
}

/** Undefined where the lines are not separated values. */
export function separatedRows(lines: readonly Line[]): Row[] | undefined {
  const delimiter = delimiterOf(lines);
  if (!delimiter) return undefined;
  const rows = lines.map(({ text, number }) => {
    const [fields = []] = text.includes('"')
      ? Papa.parse<string[]>(text.replace(/([,;|]) +"/g, '$1"'), { delimiter }).data
      : [text.split(delimiter)];
    return { fields: fields.map(unquoted), line: number };
  });
  // A spreadsheet's table may begin further right, and Markdown's begins with a bar.
  const margin = rows.reduce((least, { fields }) => Math.min(least, fields.findIndex(Boolean)), Infinity);
  return rows.map(({ fields, line }) => ({
    fields: fields.slice(margin, fields.findLastIndex(Boolean) + 1),
    line,
  }));
}

/** Splits at spaces, except inside quotes. */
export function wordsOf(text: string): string[] {
  return (text.match(/"[^"]*"|“[^”]*”|'[^']*'(?=\s|$)|\S+/g) ?? []).map(unquoted);
}

export function unquoted(text: string): string {
  return text
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/, '$1')
    .trim();
}
