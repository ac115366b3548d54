// What stands above a list of edges: titles, counts, and the names of the vertices.
import { mode } from 'd3-array';
import { counted } from '../../algorithms/words';
import { quoted } from '../fields';
import { refuse, type Line } from '../text/lines';
import { delimiterOf, unquoted, wordsOf } from '../text/table';
import { isEndHeading } from './edge-columns';
import { isWhole, UNIT } from './fields';
import type { Listing } from './listing';

const MAX_TITLES = 5;
const SAMPLE = 2000;
const TITLE_WORD =
  /^(graph|figure|fig\.|question|exercise|example|problem|task|week|sheet|edges?|network|map)\b/i;
const VERTEX_LIST = /^\s*(?:vertices|nodes|V|n)\s*[:=]\s*[[{]?([^\]}]+)[\]}]?$/i;
const JOINED_PAIR = /^\s*([A-Z]{2}|[^,;\t]*\w ?[-–→]+>? ?\w[^,;\t]*)[,;\t]/;
const ENDS_IN_NUMBER = new RegExp(String.raw`(^|[^\p{L}\d])[\d.,]*\d ?${UNIT}?[^\p{L}\d]*$`, 'u');

const tokensOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const valuesOf = ({ text }: Line): string[] =>
  text
    .split(/[\s;|]+|,(?=\s)|,(?!.*\s)/)
    .filter(Boolean)
    .map(unquoted);
const sourced = ({ text, number }: Line): { text: string; line: number } => ({ text, line: number });

/** What separates a line's values, and whether the last is a number. */
function layoutOf({ text }: Line): string {
  const bare = text.trim().replace(/[,;|\t ]+$/, '');
  const sign = /[\t;|]|,(?!\d+$)|[-–—>→↔]/.exec(bare)?.[0].replace(/[-–—>→↔]/, '-');
  return `${sign ?? Math.min(4, wordsOf(bare).length)} ${ENDS_IN_NUMBER.test(bare)}`;
}

function isTitle(first: Line, rest: readonly Line[], listing: Listing): boolean {
  const text = first.text.trim().replace(/[,;\t ]+$/, '');
  if (text.endsWith(':')) return rest.length > 0;
  const sample = rest.slice(0, SAMPLE);
  const below = new Set(rest.flatMap((line) => tokensOf(line.text)));
  const words = tokensOf(text).filter((word) => !isWhole(word));
  const known = words.filter((word) => below.has(word));
  if (rest.length < 2 || !/\p{L}{3}/u.test(text) || 2 * known.length >= words.length) return false;

  const delimiter = delimiterOf(sample);
  const fields = delimiter
    ? text
        .replace(/"[^"]*"/g, 'x')
        .split(delimiter)
        .filter((field) => field.trim())
    : [text];
  const widthOf = (line: Line): number =>
    line.text.split(delimiter ?? /\s+/).filter((field) => field.trim()).length;
  const width = mode(sample.map(widthOf));
  const hasCost = ENDS_IN_NUMBER.test(text);
  const haveCosts = 2 * sample.filter((line) => ENDS_IN_NUMBER.test(line.text)).length >= sample.length;
  const isHeader = delimiter
    ? fields.length >= Math.min(width, 3) ||
      fields.filter((field) => isEndHeading(unquoted(field))).length > 1
    : wordsOf(text).length === width && wordsOf(text).filter(isEndHeading).length > 1;
  // Above "A-B, 7" or "AB, 7", the names of the two columns say nothing.
  if (width === 2 && haveCosts && !hasCost && sample.every((line) => JOINED_PAIR.test(line.text)))
    return true;
  if (isHeader || (hasCost && (known.length > 0 || text.split(',').length > 2))) return false;
  if (known.length > 0 && !haveCosts && (words.length < 4 || /[,–>→-]/.test(text))) return false;
  if (listing.options.isVersion1) {
    const isAboveHeader = rest.slice(0, 3).some(
      (line) =>
        line.text
          .split(/\s*[,;|\t]\s*/)
          .map(unquoted)
          .filter(isEndHeading).length > 1,
    );
    const isNumbered = /^(graph|figure|fig\.|question|exercise) \d+\W*$/i.test(text);
    return (
      isAboveHeader ||
      (known.length === 0 &&
        (isNumbered ||
          (rest.every((line) => /\d\W*$/.test(line.text)) &&
            /\p{L}{4}/u.test(text) &&
            !/[\d,]/.test(first.text))))
    );
  }
  if (TITLE_WORD.test(text) && known.length === 0) return true;

  const isSetApart = rest[0].number > first.number + 1 && rest[1].number === rest[0].number + 1;
  const areNamesShort = [...below].every((word) => isWhole(word) || word.length <= 2);
  const isLikeEdge = sample.some(
    (line) => ENDS_IN_NUMBER.test(line.text) === haveCosts && layoutOf(line) === layoutOf(first),
  );
  if (words.length === 1 && !hasCost)
    return listing.isHeading(
      sourced(first),
      'a title',
      (haveCosts && text.length > 3) || areNamesShort || isSetApart ? 'heading' : 'edge',
    );
  if (!isLikeEdge) return true;
  if (!isSetApart && !areNamesShort) return false;
  return listing.isHeading(
    sourced(first),
    'a title',
    areNamesShort && (isSetApart || !hasCost) ? 'heading' : undefined,
  );
}

/** Reads a line such as "Vertices: A, B, C", and returns whether it was one. */
function readVertexList(first: Line, rest: readonly Line[], listing: Listing): boolean {
  const list = VERTEX_LIST.exec(first.text)?.[1];
  const names = (list?.includes(',') ? list.split(',').map(unquoted) : wordsOf(list ?? '')).filter(Boolean);
  if (list === undefined || listing.options.isVersion1 || rest.length === 0) return false;
  if (names.length > 1) for (const name of names) listing.declare(name, first.number);
  return true;
}

export function withoutTitles(allLines: readonly Line[], listing: Listing): readonly Line[] {
  let lines = allLines;
  for (let count = 0; count < MAX_TITLES && lines.length > 1; count++) {
    const [first, ...rest] = lines;
    if (!readVertexList(first, rest, listing)) {
      if (!isTitle(first, rest, listing)) break;
      listing.notes.push(`${quoted(first.text.trim().replace(/[,;\t ]+$/, ''))} is read as a title.`);
    }
    lines = rest;
  }
  return lines;
}

/** What the numbers above the edges say, as in Sedgewick's files and in programming contests. */
export interface Counts {
  vertices?: number;
  source?: string;
  line: number;
}

/** Whether a count of vertices has room for these names, from 0 or from 1. */
function covers(count: number, names: ReadonlySet<string>): boolean {
  const last = count - Number(names.has('0'));
  return names.size <= count && [...names].every((name) => !isWhole(name) || Number(name) <= last);
}

/** Undefined if the numbers count nothing. Throws an InputError if they count edges that are not there. */
function countsOf(
  numbers: readonly number[],
  edges: number,
  names: ReadonlySet<string>,
  line: Line,
): Counts | undefined {
  const [first, second, third] = numbers;
  const counts = (vertices?: number, source?: number): Counts => ({
    vertices,
    source: source !== undefined && names.has(String(source)) ? String(source) : undefined,
    line: line.number,
  });
  if (numbers.length === 1)
    return first === edges ? counts() : covers(first, names) ? counts(first) : undefined;
  // The first number may count test cases.
  if (first === 1 && third === edges) return countsOf(numbers.slice(1), edges, names, line);
  if (second === edges) return counts(covers(first, names) ? first : undefined, third);
  if (first === edges && covers(second, names)) return counts(second, third);
  if (!covers(first, names)) return undefined;
  if (2 * second === edges && second > 1) return counts(first, third);
  if (names.has(String(second)) && (second <= 1 || second < edges - 2)) return counts(first, second);
  return refuse(line, `This counts ${counted(second, 'edge')}, but ${edges} follow.`);
}

/** Whether a first line that is as wide as an edge counts the vertices and the edges. */
function isCountLine(
  [first, ...edges]: readonly Line[],
  names: ReadonlySet<string>,
  listing: Listing,
): boolean {
  const [vertices, count, source] = valuesOf(first).map(Number);
  if (count !== edges.length || !covers(vertices, names)) return false;
  if (source !== undefined && !covers(vertices, new Set([...names, String(source)]))) return false;
  if (listing.options.isVersion1) return source === undefined && count > 1 && names.size === vertices;
  // The edges of a path that is listed backwards begin with just such a line.
  const firsts = [first, ...edges].map((line) => Number(valuesOf(line)[0]));
  const isFalling = firsts.every((number, index) => index === 0 || number <= firsts[index - 1]);
  const isPlain = (count > 2 && !isFalling) || ![...names].some(isWhole);
  return listing.isHeading(sourced(first), 'a line of counts', isPlain ? 'heading' : undefined);
}

/** Takes off the counts above the edges, and the source that may stand below them. */
export function withoutCounts(
  lines: readonly Line[],
  listing: Listing,
): { lines: readonly Line[]; counts?: Counts } {
  const { isVersion1 } = listing.options;
  const isNumbers = (line: Line): boolean => valuesOf(line).every(isWhole);
  if (lines.length < 2 || !isNumbers(lines[0])) return { lines };
  const widths = lines.map((line) => valuesOf(line).length);
  const width = mode(
    widths
      .slice(1)
      .filter((each) => each > 1)
      .reverse(),
  );
  const isOdd = (line: Line, index: number): boolean => widths[index] !== width && isNumbers(line);
  let top = lines.findIndex((line, index) => !isOdd(line, index));
  if (top < 0 || top > 3) return { lines };
  const namesIn = (body: readonly Line[]): Set<string> =>
    new Set(body.flatMap((line) => valuesOf(line).slice(0, 2)));
  const numbers = lines.slice(0, Math.max(1, top)).flatMap(valuesOf).map(Number);
  const last = lines.findLastIndex((line, index) => !isOdd(line, index)) + 1;
  const hasTail =
    !isVersion1 && lines.length - last === 1 && numbers.slice(1).includes(last - Math.max(1, top));
  const end = hasTail ? last : lines.length;
  if (top === 0) {
    if (!isCountLine(lines.slice(0, end), namesIn(lines.slice(1, end)), listing)) return { lines };
    top = 1;
  }
  const body = lines.slice(top, end);
  const edges = body.filter((line) => valuesOf(line).length > 1).length;
  const tail = lines.slice(end).flatMap(valuesOf).map(Number);
  if (isVersion1) return { lines: widths[0] === 1 || numbers[1] === edges ? body : lines };
  const counts = countsOf([...numbers, ...tail], edges, namesIn(body), lines[0]);
  if (!counts) return { lines };
  listing.notes.push(
    `${quoted(numbers.join(' '))} is read as ${numbers.length > 1 ? 'counts' : 'a count'}, and not as an edge.`,
  );
  return { lines: body, counts };
}
