import { counted } from '../../algorithms/words';
import { letterName } from '../../graph/letters';
import { quoted } from '../fields';
import { InputError } from '../input-error';
import type { Line } from '../text/lines';
import { separatedRows, wordsOf, type Row } from '../text/table';
import { isNumber } from './fields';
import type { GraphBuilder } from './graph-builder';

const NO_EDGE = /^(0([.,]0*)?|[-–—.·x∞]|inf(inity)?|none|null|false|)$/i;
const isEntry = (text: string): boolean => NO_EDGE.test(text) || isNumber(text) || /^true$/i.test(text);

/** Without separators, a row's name is all that stands before its entries, so it may hold spaces. */
export function matrixRowsOf(allLines: readonly Line[]): Row[] {
  const lines = allLines.length > 2 && /:$|matrix/i.test(allLines[0].text) ? allLines.slice(1) : allLines;
  const separated = separatedRows(lines);
  if (separated) return separated;
  const [header, ...body] = lines.map(({ text, number }) => ({
    fields: wordsOf(text.replace(/[[\]:|]/g, ' ')),
    line: number,
  }));
  const names = body.map(({ fields }) => fields.slice(0, -body.length).join(' '));
  const isBare = header.fields.length === lines.length && header.fields.every(isEntry);
  if (isBare || !header.fields.join(' ').endsWith(names.join(' '))) return [header, ...body];
  return [
    { ...header, fields: names },
    ...body.map(({ fields, line }, index) => ({
      fields: [names[index], ...fields.slice(-body.length)],
      line,
    })),
  ];
}

/** The names of the columns, if the first row has them. Its corner may hold anything. */
function columnsOf([header, first]: readonly Row[]): string[] | undefined {
  if (!first) return undefined;
  const at = header.fields.lastIndexOf(first.fields[0], 1);
  if (
    at >= 0 &&
    NO_EDGE.test(first.fields[1] ?? '') &&
    first.fields.slice(1).every(isEntry) &&
    !(isEntry(header.fields[0]) && header.fields[0] !== '' && at === 1)
  ) {
    const names = header.fields.slice(at);
    if (new Set(names).size === names.length && (!names.every(isEntry) || first.fields.length > names.length))
      return names;
  }
  return header.fields.some(isEntry) ? undefined : header.fields;
}

/** A table without names counts as a matrix only if it is symmetric and its diagonal is empty. */
export function isMatrix(rows: readonly Row[]): boolean {
  const columns = columnsOf(rows);
  if (columns)
    return (
      columns.length > 1 &&
      rows[1].fields.slice(1).every(isEntry) &&
      NO_EDGE.test(rows[1].fields[Number(rows[1].fields[0] === columns[0])] ?? '')
    );
  const isMirrored = ({ fields }: Row, row: number): boolean =>
    fields.length === rows.length &&
    NO_EDGE.test(fields[row]) &&
    fields.every((entry, col) => isEntry(entry) && entry === rows[col].fields[row]);
  return rows.length > 1 && rows.every(isMirrored);
}

/** Vertices that have no names get A, B, C and so on. */
export function readMatrix(rows: readonly Row[], graph: GraphBuilder, givenNames?: readonly string[]): void {
  const columns = columnsOf(rows);
  const body = columns ? rows.slice(1) : rows;
  const names = columns ?? givenNames ?? body.map((_, index) => letterName(index));
  for (const [index, name] of names.entries())
    if (graph.vertex(name, rows[0].line) < index)
      throw new InputError(`Two columns are called ${quoted(name)}.`, rows[0].line);
  const hasRowNames =
    columns?.includes(body[0].fields[0]) &&
    (!isEntry(body[0].fields[0]) || body[0].fields.length > names.length);
  const hasBlanks = body.some(({ fields }) => fields.includes(''));
  if (body.length !== names.length)
    throw new InputError(
      `This matrix has ${counted(names.length, 'column')}, but ${counted(body.length, 'row')}.`,
      rows[rows.length - 1].line,
    );
  body.forEach(({ fields, line }, row) => {
    const [from, ...entries] = hasRowNames ? fields : [names[row], ...fields];
    if (!names.includes(from))
      throw new InputError(`This row is for ${quoted(from)}, and no column is.`, line);
    if (entries.length > names.length || (entries.length < names.length && !hasBlanks))
      throw new InputError(
        `This row has ${counted(entries.length, 'value')}, and the matrix has ${counted(names.length, 'column')}.`,
        line,
      );
    entries.forEach((entry, col) => {
      if (!NO_EDGE.test(entry))
        graph.edge({ from, to: names[col], cost: /^true$/i.test(entry) ? '1' : entry, line, isOneWay: true });
    });
  });
}
