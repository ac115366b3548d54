import { DisjointSets } from '../../graph/collections/disjoint-sets';
import { MOST_VERTICES } from '../../maze/named-graph';
import { quoted } from '../fields';
import { InputError } from '../input-error';
import { refuse, type Line } from '../text/lines';
import { separatedRows, unquoted, wordsOf, type Row } from '../text/table';
import { isNumber, LONGEST_NAME, NUMBER } from './fields';
import type { GraphBuilder } from './graph-builder';

const ARROW = /\s*(?:-{1,2}>|→|=>)\s*/;
/** What may stand between the two names, the plainest sign first. */
const JOINERS = [/\s*(?:<-{1,2}>|↔|-{1,2}>|→|=>|--+|[–—]|\s-\s)\s*/, /\s+to\s+/, /\s*-\s*/, /\s{2,}/];
const COMMA = /\s*,\s*(?=\S)/;
const COST = new RegExp(String.raw`^(.*?\S)(?:\s*[:=,]\s*|\s*\(|\s+)(${NUMBER})\)?$`);
const END_HEADING =
  /^(from|to|source|src|target|dest(ination)?|dst|origin|start|end|(node|vertex|city|town)[ _]?[12ab]?)$/i;
const COST_HEADING = /weight|cost|dist|length|time|km|miles|^w$/i;

/** The line that heads a table of edges, as "from, to, weight" does, or -1. A title may stand above it. */
export function headingAt(lines: readonly Line[]): number {
  const isHeading = ({ text }: Line): boolean =>
    text.split(/\s*[,;|\t]\s*/).filter((field) => END_HEADING.test(unquoted(field))).length > 1;
  return lines
    .slice(0, 4)
    .findIndex(
      (line, at) => isHeading(line) && lines.slice(0, at).every(({ text }) => !/\w[,;|\t] ?"?\w/.test(text)),
    );
}

/** Numbered vertices seldom skip a number or fall into pieces, and a grid of costs three wide mostly does. */
function mayBeGridOfCosts(rows: readonly Row[]): boolean {
  if (rows.length < 2 || !rows.every(({ fields }) => fields.length === 3 && fields.every(isNumber)))
    return false;
  const edges = rows.map(({ fields }) => fields.slice(0, 2).map(Number));
  const vertices = [...new Set(edges.flat())];
  const pieces = new DisjointSets(vertices.length);
  for (const [one, other] of edges) pieces.merge(vertices.indexOf(one), vertices.indexOf(other));
  return pieces.count > 1 || Math.max(...vertices) - Math.min(...vertices) >= vertices.length;
}

/** Rows of two names and perhaps a cost, with or without headings. A row of one name is a vertex. */
export function readEdgeRows(given: readonly Row[], graph: GraphBuilder, isOneWay = false): void {
  const [first, ...rest] = given;
  const hasCost = ({ fields }: Row): boolean => isNumber(fields.at(-1));
  const isNamedBelow = (name: string): boolean => rest.some(({ fields }) => fields.includes(name));
  const heads = first.fields;
  const isHeader =
    heads.filter((head) => END_HEADING.test(head) && !isNamedBelow(head)).length >= 2 ||
    (heads.join() === 'u,v' && !heads.some(isNamedBelow)) ||
    (heads.length > 2 &&
      !hasCost(first) &&
      rest.length > 0 &&
      rest.every(hasCost) &&
      !heads.some(isNamedBelow));
  const costAt = isHeader ? heads.findIndex((head) => COST_HEADING.test(head)) : -1;
  const ends = isHeader ? [...heads.keys()].filter((index) => END_HEADING.test(heads[index])) : [];
  const [fromAt, toAt] = ends.length === 2 ? ends : costAt === 0 ? [1, 2] : [0, 1];
  for (const { fields, line } of isHeader ? rest : given) {
    if (fields.length > Math.max(3, isHeader ? heads.length : 0))
      throw new InputError(
        `An edge is two names and perhaps a cost, and this has ${fields.length} values.`,
        line,
      );
    const cost = fields[costAt >= 0 ? costAt : toAt + 1];
    if (fields.length === 1) graph.vertex(fields[0], line);
    else graph.edge({ from: fields[fromAt] ?? '', to: fields[toAt] ?? '', cost, line, isOneWay });
  }
  if (!isOneWay && mayBeGridOfCosts(given))
    graph.warnings.push(
      'Each row was read as an edge: two vertices and a cost. If this is a grid with a cost in each cell, Mazewalk cannot read it.',
    );
}

/** A line before it is known where its first name ends. */
interface Pieces {
  pieces: string[];
  /** What stood between them. */
  glue: string;
  cost?: string;
  line: Line;
}

function piecesOf(line: Line, joiner?: RegExp): Pieces {
  const text = line.text.trim().replace(/[,;]$/, '');
  const split = (names: string): string[] => (joiner ? names.split(joiner).map(unquoted) : wordsOf(names));
  const glue = joiner ? (joiner.exec(text)?.[0] ?? '') : ' ';
  const [, names = '', cost] = COST.exec(text) ?? [];
  const [pieces, whole] = [split(names), split(text)];
  // In "Room 1 - Room 2" the last number is a part of a name.
  const isName =
    joiner && pieces[0]?.startsWith(`${pieces.at(-1)} `) && isNumber(pieces[0].split(' ').at(-1));
  if (pieces.length > 1 && !isName) return { pieces, glue, cost, line };
  return whole.length === 3 && isNumber(whole[2])
    ? { pieces: whole.slice(0, 2), glue, cost: whole[2], line }
    : { pieces: whole, glue, line };
}

function piecesBetweenCommas(line: Line): Pieces {
  const pieces = line.text.trim().replace(/[,;]$/, '').split(COMMA);
  const cost = pieces.length > 2 && isNumber(pieces.at(-1)) ? pieces.pop() : undefined;
  return { pieces, glue: ', ', cost, line };
}

/** Where a name holds a space or a hyphen, the names on other lines show where it ends. */
function parting({ pieces, glue }: Pieces, known: ReadonlySet<string>): string[] | undefined {
  if (pieces.length <= 2) return pieces;
  const ways = pieces
    .slice(1, LONGEST_NAME)
    .map((_, index) => [pieces.slice(0, index + 1), pieces.slice(index + 1)]);
  const isKnown = (part: string[]): boolean => known.has(part.join(glue));
  const isNew = (part: string[]): boolean => !part.some((piece) => known.has(piece) || isNumber(piece));
  const sure = ways.filter((parts) => parts.every(isKnown));
  const fitting =
    sure.length > 0
      ? sure
      : ways.filter((parts) => parts.some(isKnown) && parts.every((part) => isKnown(part) || isNew(part)));
  return fitting.length === 1 ? fitting[0].map((part) => part.join(glue)) : undefined;
}

function rowOf(each: Pieces, known: ReadonlySet<string>): Row {
  const { line, cost } = each;
  const names =
    parting(each, known) ??
    refuse(line, `${quoted(line.text.trim())} is not plainly two names and a cost. Put commas between them.`);
  return { fields: cost === undefined ? names : [...names, cost], line: line.number };
}

/** Among separated values, a line that has only spaces is an edge too, if it has a cost or names another line's vertex. */
function withSpacedEdges(rows: readonly Row[], lines: readonly Line[], warnings: string[]): Row[] {
  const known = new Set(rows.flatMap(({ fields }) => (fields.length > 1 ? fields.slice(0, 2) : [])));
  return rows.map((row, index) => {
    const [name] = row.fields;
    if (name !== lines[index].text.trim() || known.has(name)) return row;
    const each = piecesOf(lines[index]);
    const hasCost = each.cost !== undefined;
    const hasKnownEnd = parting(each, known)?.some((part) => known.has(part));
    if (!hasCost && !hasKnownEnd) return row;
    if (!hasCost || !hasKnownEnd)
      warnings.push(`Line ${row.line}: This was read as an edge. If it is one name, put it in quotes.`);
    return rowOf(each, known);
  });
}

/** As in "A-B 7, B-C 3". */
function oneEdgeALine(lines: readonly Line[]): Line[] {
  return lines.flatMap(({ text, number }) => {
    const parts = text.split(/[,;]\s*(?=\S)/);
    return (parts.every((part) => /\S\s*[-–—→↔]+>?\s*[^\s-]/.test(part)) ? parts : [text]).map((part) => ({
      text: part,
      number,
    }));
  });
}

const MOST_HEADINGS = 5;

/** Leaves out a title, or a line that counts the vertices and the edges. */
function withoutHeading(
  [first, ...rest]: readonly Line[],
  warnings: string[],
  most = MOST_HEADINGS,
): readonly Line[] {
  const counts = /^\s*(?:(\d+)\s+)?(\d+)\s*$/.exec(first.text);
  const countsLines = Number(counts?.[2]) === rest.length;
  const isPlainCount =
    counts &&
    rest.length > 0 &&
    (!counts[1] || (countsLines && rest.every(({ text }) => wordsOf(text).length > 2)));
  // As in programming contests. It could be an edge too.
  const isLikelyCount =
    !isPlainCount &&
    countsLines &&
    rest.length > 1 &&
    new Set(rest.flatMap(({ text }) => wordsOf(text))).size === Number(counts?.[1]);
  if (isPlainCount && Number(counts[1]) > new Set(rest.flatMap(({ text }) => wordsOf(text).slice(0, 2))).size)
    warnings.push(
      `Line ${first.number}: This counts more vertices than the edges name. Give any other a line of its own.`,
    );
  if (isLikelyCount)
    warnings.push(
      `Line ${first.number}: This was read as the numbers of vertices and edges. If it is an edge, move it down.`,
    );
  else if (
    !isPlainCount &&
    countsLines &&
    rest.length > 1 &&
    !rest.some(({ text }) => wordsOf(text).includes(counts?.[1] ?? ''))
  )
    warnings.push(
      `Line ${first.number}: This was read as an edge. If it counts the vertices and edges, remove it.`,
    );
  const isNamedBelow = (word: string): boolean =>
    rest.some(({ text }) => text.split(/[^\p{L}\p{N}]+/u).includes(word));
  const isTitle =
    rest.length > 1 &&
    (first.text.endsWith(':') ||
      (/^(graph|figure|fig\.|question|exercise) \d+\W*$/i.test(first.text.trim()) &&
        !isNamedBelow(wordsOf(first.text)[0])) ||
      (!/[\d,;\t|]/.test(first.text) &&
        /\p{L}{4}/u.test(first.text) &&
        rest.every(({ text }) => /\d\W*$/.test(text)) &&
        !first.text.match(/\p{L}+/gu)?.some(isNamedBelow)));
  return most > 0 && (isPlainCount || isLikelyCount || isTitle)
    ? withoutHeading(rest, warnings, most - 1)
    : [first, ...rest];
}

/** Leaves out a unit that every cost has, as in "40km". */
function withoutUnit(lines: readonly Line[]): readonly Line[] {
  const UNIT = /\d( ?(km|m|mi|miles|mins?|minutes|h|s))$/;
  const units = lines.map(({ text }) => UNIT.exec(text)?.[2]);
  if (!units.every(Boolean)) return lines;
  const odd = units.findIndex((unit) => unit !== units[0]);
  if (odd >= 0)
    refuse(
      lines[odd],
      `This cost is in ${units[odd]}, and the first is in ${units[0]}. Give them all in one unit.`,
    );
  return lines.map(({ text, number }) => ({ text: text.replace(/ ?[a-z]+$/, ''), number }));
}

/** Exams name an edge by its two letters, as in "AB 7". */
const LETTER_PAIR = /^\s*([A-Z])([A-Z])[\s=:]+(\d+)$/;

/** A line an edge: `A B 7`, `A-B 7` or `A,B,7`. */
export function edgeRowsOf(given: readonly Line[], warnings: string[] = []): Row[] {
  const lines = withoutUnit(
    oneEdgeALine(withoutHeading(given.slice(Math.max(0, headingAt(given))), warnings)),
  );
  if (lines.every(({ text }) => LETTER_PAIR.test(text)))
    return lines.map(({ text, number }) => ({
      fields: text.replace(LETTER_PAIR, '$1 $2 $3').split(' '),
      line: number,
    }));
  const namesOf = ({ text }: Line): string => (COST.exec(text.trim())?.[1] ?? text).trim();
  const joins = (joiner: RegExp): boolean =>
    2 * lines.filter((line) => joiner.test(namesOf(line))).length > lines.length;
  const separated = separatedRows(lines);
  const isJoined = ({ fields }: Row): boolean =>
    fields.length === 2 && isNumber(fields[1]) && !isNumber(fields[0]);
  if (separated && !separated.every(isJoined)) return withSpacedEdges(separated, lines, warnings);
  const joiner = JOINERS.find(joins);
  // Commas may stand only on the lines whose names have spaces.
  const hasComma = (line: Line): boolean => COMMA.test(namesOf(line)) && !/(^|\s)["“']/.test(line.text);
  const all = lines.map((line) =>
    joiner?.test(line.text)
      ? piecesOf(line, joiner)
      : hasComma(line)
        ? piecesBetweenCommas(line)
        : piecesOf(line),
  );
  const known = new Set<string>();
  for (let before = -1; before < known.size && known.size <= MOST_VERTICES;) {
    before = known.size;
    for (const each of all) for (const name of parting(each, known) ?? []) known.add(name);
  }
  return all.map((each) => rowOf(each, known));
}

export function hasArrow({ text }: Line): boolean {
  return ARROW.test(text) && !text.includes('<-');
}
