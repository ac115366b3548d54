// What stands above a list of edges: a title, counts, or the names of its columns.
import { warningAt, type Line } from '../text/lines';
import { unquoted, wordsOf } from '../text/table';

export const END_HEADING =
  /^(from|to|source|src|target|dest(ination)?|dst|origin|start|end|(node|vertex|city|town)[ _]?[12ab]?)$/i;
export const COST_HEADING = /weight|cost|dist|length|time|km|miles|^w$/i;

const MAX_HEADINGS = 5;

/** The index of a header such as "from, to, weight", or -1. A title may stand above it. */
export function headingAt(lines: readonly Line[]): number {
  const isHeading = ({ text }: Line): boolean =>
    text.split(/\s*[,;|\t]\s*/).filter((field) => END_HEADING.test(unquoted(field))).length > 1;
  return lines
    .slice(0, 4)
    .findIndex(
      (line, at) => isHeading(line) && lines.slice(0, at).every(({ text }) => !/\w[,;|\t] ?"?\w/.test(text)),
    );
}

/** Whether the first line counts the vertices and edges, as in programming contests. Warns if that is uncertain. */
function isCountLine(first: Line, rest: readonly Line[], warnings: string[]): boolean {
  const counts = /^\s*(?:(\d+)\s+)?(\d+)\s*$/.exec(first.text);
  if (!counts || rest.length === 0) return false;
  const [, vertices, edges] = counts;
  const rows = rest.map(({ text }) => wordsOf(text));
  const warn = (reason: string): void => void warnings.push(warningAt(first, reason));
  if (!vertices) return true;
  if (Number(edges) !== rows.length) return false;
  if (rows.every(({ length }) => length > 2)) {
    if (Number(vertices) > new Set(rows.flatMap((words) => words.slice(0, 2))).size)
      warn('This counts more vertices than the edges name. Give any other a line of its own.');
    return true;
  }
  // If the edges have no costs, the first line could be an edge too.
  if (rows.length === 1) return false;
  const names = new Set(rows.flat());
  if (names.size === Number(vertices)) {
    warn('This was read as the numbers of vertices and edges. If it is an edge, move it down.');
    return true;
  }
  if (!names.has(vertices)) warn('This was read as an edge. If it counts the vertices and edges, remove it.');
  return false;
}

function isTitle({ text }: Line, rest: readonly Line[]): boolean {
  const isNamedBelow = (word: string): boolean =>
    rest.some((line) => line.text.split(/[^\p{L}\p{N}]+/u).includes(word));
  if (rest.length < 2) return false;
  if (text.endsWith(':')) return true;
  if (/^(graph|figure|fig\.|question|exercise) \d+\W*$/i.test(text.trim()))
    return !isNamedBelow(wordsOf(text)[0]);
  return (
    !/[\d,;\t|]/.test(text) &&
    /\p{L}{4}/u.test(text) &&
    rest.every((line) => /\d\W*$/.test(line.text)) &&
    !text.match(/\p{L}+/gu)?.some(isNamedBelow)
  );
}

/** Leaves out titles and counts. The names of the columns stay. */
export function withoutTitles(allLines: readonly Line[], warnings: string[]): readonly Line[] {
  let lines = allLines.slice(Math.max(0, headingAt(allLines)));
  for (let count = 0; count < MAX_HEADINGS; count++) {
    const [first, ...rest] = lines;
    if (!isCountLine(first, rest, warnings) && !isTitle(first, rest)) break;
    lines = rest;
  }
  return lines;
}
