// A maze as it is pasted from a program: an array of rows, or its lines in quotes.
// The YAML reader that graphs use would take minutes over the millions of values that a maze can have.
import { greatest, group, sum } from 'd3-array';
import { warningAt, numbered, refuse, type Line } from '../text/lines';
import type { CleanText } from './clean-up';
import { SEVERAL_MAZES } from './drawing';

const QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const COMMENT = String.raw`(?:# *\p{L}{2}|//).*|/\*.*?\*/`;
const TOKEN = new RegExp(String.raw`${QUOTED}|${COMMENT}|[[\]{}()\n]`, 'gu');
const COMMENTED_ROW = /^[ \t]*(#|\/\/) *["'[({].*/gm;
const IN_A_ROW = new RegExp(String.raw`(${QUOTED})|${COMMENT}|\s+`, 'gu');

/** The text between two brackets, with no bracket inside. */
interface Row extends Line {
  /** Where the bracket around it and its fellows opens, or -1. */
  parent: number;
}

/** A bracket that has been opened. */
interface Opening {
  at: number;
  number: number;
}

/** With commas between them, in double quotes if any, and with no comment. */
function valuesIn(inner: string): string {
  const text = inner
    .replace(IN_A_ROW, (_, string?: string) => string?.replace(/^'(.*)'$/, '"$1"') ?? ' ')
    .trim();
  return text.includes(',') ? text : (text.match(/"[^"]*"|\S+/g) ?? []).join();
}

/** Whether the values between two brackets are a row of tiles, and not an index, a call's arguments or an edge. */
function isRow(text: string, values: string, own: Opening, parent?: Opening): boolean {
  const before = ({ at }: Opening): string => text.slice(Math.max(0, at - 80), at);
  const isUnderKey = (opening: Opening): boolean => /:\s*$/.test(before(opening));
  const bare = values.replace(/"[^"]*"/g, 'x');
  const count = bare.split(/[\s,]+/, 5).filter(Boolean).length;
  const couldBeEdge = count <= 3 && (text[own.at] === '(' || (parent !== undefined && isUnderKey(parent)));
  const standsAlone = parent ? !isUnderKey(own) : /(^|\n)[ \t]*$|[\]}],? *$/.test(before(own));
  return count > 1 && standsAlone && !couldBeEdge && !/[:=]/.test(bare);
}

function rowsIn(text: string): { rows: Row[]; isOpen: boolean } {
  const [rows, open]: [Row[], Opening[]] = [[], []];
  let [number, innermost] = [1, -1];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '\n') number++;
    if (/^[[{(]$/.test(token)) open.push({ at: (innermost = index), number });
    const own = /^[\]})]$/.test(token) && open.pop();
    if (!own || own.at !== innermost) continue;
    const [values, parent] = [valuesIn(text.slice(own.at + 1, index)), open.at(-1)];
    if (isRow(text, values, own, parent))
      rows.push({ text: values, number: own.number, parent: parent?.at ?? -1 });
  }
  return { rows, isOpen: open.length > 0 };
}

function arrayIn(text: string): CleanText | undefined {
  const { rows, isOpen } = rowsIn(text);
  const arrays = group(rows, ({ parent }) => parent);
  const sizeOf = (array: readonly Row[]): number => sum(array, (row) => row.text.length);
  // Such as the table of visited cells that a program declares next.
  const isUniform = (array: readonly Row[]): boolean =>
    new Set(array.flatMap((row) => row.text.match(/[^\s,]+/g))).size === 1;
  const tables = [...arrays.values()].filter(
    (array) => array.length > 1 && !(arrays.size > 1 && isUniform(array)),
  );
  const lines = greatest(tables, sizeOf);
  if (!lines) return undefined;
  const rival = tables.find((array) => array !== lines && 2 * sizeOf(array) > sizeOf(lines));
  if (rival) refuse(rival[0].number > lines[0].number ? rival[0] : lines[0], SEVERAL_MAZES);
  const warnings = isOpen
    ? [warningAt(lines[lines.length - 1], 'A bracket is never closed. Is the maze cut short?')]
    : [];
  const place = numbered(text.split('\n')).find((line) =>
    /\b(start|goal|end|exit|source|dest\w*)\b"?\s*[=:]\s*[[({]\s*\d/i.test(line.text),
  );
  if (place) warnings.push(warningAt(place, 'Only the array was read. Set the start and the goal yourself.'));
  return { above: [], lines, warnings };
}

function quotedLinesIn(text: string): CleanText | undefined {
  const isWord = (string: string): boolean => new Set(string.match(/[a-z]/g)).size > 3;
  const byLine = numbered(text.split('\n')).map(({ text, number }) =>
    (text.match(new RegExp(QUOTED, 'g')) ?? [])
      .map((string) => ({ text: string.slice(1, -1), number }))
      .filter((line) => !isWord(line.text)),
  );
  // Several on a line, with no bracket, are the values of a CSV.
  if (byLine.some(({ length }) => length > 1) && !/[[{(]/.test(text)) return undefined;
  const lines = byLine
    .flat()
    .flatMap(({ text, number }) =>
      text
        .replace(/\\n$/, '')
        .split('\\n')
        .map((part) => ({ text: part, number })),
    )
    .filter((line) => line.text !== '');
  const isMost = 4 * sum(lines, (line) => line.text.length) > text.replace(/\s/g, '').length;
  return lines.length > 1 && isMost && lines.every((line) => line.text.length > 1)
    ? { above: [], lines, warnings: [] }
    : undefined;
}

/** The maze's own lines, if the text is a program's. */
export function fromSourceCode(given: string): CleanText | undefined {
  const text = given.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replace(COMMENTED_ROW, '');
  return arrayIn(text) ?? quotedLinesIn(text);
}
