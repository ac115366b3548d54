import Papa from 'papaparse';
import { numbered, type Line } from './lines';

/** A line of a table, in its fields. */
export interface Row {
  fields: string[];
  line: number;
}

const COMMENT_OR_RULE = /^(#(\s|$)|#\p{L}|\/\/|```|~~~)|^[-=+|:\s,;"]*$/u;

/** The lines with content, without their comments and bullets. */
export function linesOf(text: string): Line[] {
  return numbered(text.split('\n'))
    .filter((line) => !COMMENT_OR_RULE.test(line.text.trim()))
    .map(({ text, number }) => ({
      text: text
        .replace(/\s(#|\/\/)\s.*/, '')
        .replace(/^\s*[-*•]\s+(?=\S)/, '')
        .trimEnd(),
      number,
    }));
}

/** Undefined where the lines are not separated values. */
export function separatedRows(lines: readonly Line[]): Row[] | undefined {
  const delimiter = ['\t', ';', '|', ','].find(
    (each) => 2 * lines.filter(({ text }) => text.trim().slice(0, -1).includes(each)).length > lines.length,
  );
  if (!delimiter) return undefined;
  const rows = lines.map(({ text, number }) => {
    const [fields = []] = Papa.parse<string[]>(text.replace(/([,;|]) +"/g, '$1"'), { delimiter }).data;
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
