// Splits lines such as `A-B 7` into rows of two names and a cost.
import { MAX_VERTICES } from '../../graph/named-graph';
import { quoted } from '../fields';
import { refuse, type Line } from '../text/lines';
import { separatedRows, unquoted, wordsOf, type Row } from '../text/table';
import { isNumber, MAX_NAME_LENGTH, NUMBER } from './fields';
import { withoutTitles } from './headings';

const ARROW = /\s*(?:-{1,2}>|→|=>)\s*/;
/** Separators between the two names, the least ambiguous first. */
const JOINERS = [/\s*(?:<-{1,2}>|↔|-{1,2}>|→|=>|--+|[–—]|\s-\s)\s*/, /\s+to\s+/, /\s*-\s*/, /\s{2,}/];
const COMMA = /\s*,\s*(?=\S)/;
const COST = new RegExp(String.raw`^(.*?\S)(?:\s*[:=,]\s*|\s*\(|\s+)(${NUMBER})\)?$`);

/** A line split into pieces, before it is known where its first name ends. */
interface Pieces {
  pieces: string[];
  separator: string;
  cost?: string;
  line: Line;
}

function piecesOf(line: Line, joiner?: RegExp): Pieces {
  const text = line.text.trim().replace(/[,;]$/, '');
  const split = (names: string): string[] => (joiner ? names.split(joiner).map(unquoted) : wordsOf(names));
  const separator = joiner ? (joiner.exec(text)?.[0] ?? '') : ' ';
  const [, names = '', cost] = COST.exec(text) ?? [];
  const pieces = split(names);
  const whole = split(text);
  // In "Room 1 - Room 2" the last number is a part of a name.
  const isName =
    joiner && pieces[0]?.startsWith(`${pieces.at(-1)} `) && isNumber(pieces[0].split(' ').at(-1));
  if (pieces.length > 1 && !isName) return { pieces, separator, cost, line };
  return whole.length === 3 && isNumber(whole[2])
    ? { pieces: whole.slice(0, 2), separator, cost: whole[2], line }
    : { pieces: whole, separator, line };
}

function piecesBetweenCommas(line: Line): Pieces {
  const pieces = line.text.trim().replace(/[,;]$/, '').split(COMMA);
  const cost = pieces.length > 2 && isNumber(pieces.at(-1)) ? pieces.pop() : undefined;
  return { pieces, separator: ', ', cost, line };
}

/** Where a name holds a space or a hyphen, the names on other lines show where it ends. */
function splitNames({ pieces, separator }: Pieces, known: ReadonlySet<string>): string[] | undefined {
  if (pieces.length <= 2) return pieces;
  const splits = pieces
    .slice(1, MAX_NAME_LENGTH)
    .map((_, index) => [pieces.slice(0, index + 1), pieces.slice(index + 1)]);
  const isKnown = (part: string[]): boolean => known.has(part.join(separator));
  const isNew = (part: string[]): boolean => !part.some((piece) => known.has(piece) || isNumber(piece));
  const sure = splits.filter((parts) => parts.every(isKnown));
  const fitting =
    sure.length > 0
      ? sure
      : splits.filter((parts) => parts.some(isKnown) && parts.every((part) => isKnown(part) || isNew(part)));
  return fitting.length === 1 ? fitting[0].map((part) => part.join(separator)) : undefined;
}

function rowOf(each: Pieces, known: ReadonlySet<string>): Row {
  const { line, cost } = each;
  const names =
    splitNames(each, known) ??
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
    const hasKnownEnd = splitNames(each, known)?.some((part) => known.has(part));
    if (!hasCost && !hasKnownEnd) return row;
    if (!hasCost || !hasKnownEnd)
      warnings.push(`Line ${row.line}: This was read as an edge. If it is one name, put it in quotes.`);
    return rowOf(each, known);
  });
}

/** Splits a line that has several edges, as in "A-B 7, B-C 3". */
function oneEdgePerLine(lines: readonly Line[]): Line[] {
  return lines.flatMap(({ text, number }) => {
    const parts = text.split(/[,;]\s*(?=\S)/);
    const areEdges = parts.every((part) => /\S\s*[-–—→↔]+>?\s*[^\s-]/.test(part));
    return areEdges ? parts.map((part) => ({ text: part, number })) : { text, number };
  });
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

/** One line per edge: `A B 7`, `A-B 7` or `A,B,7`. */
export function edgeRowsOf(allLines: readonly Line[], warnings: string[] = []): Row[] {
  const lines = withoutUnit(oneEdgePerLine(withoutTitles(allLines, warnings)));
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
  const all = lines.map((line) => {
    if (joiner?.test(line.text)) return piecesOf(line, joiner);
    return hasComma(line) ? piecesBetweenCommas(line) : piecesOf(line);
  });
  const known = new Set<string>();
  for (let before = -1; before < known.size && known.size <= MAX_VERTICES;) {
    before = known.size;
    for (const each of all) for (const name of splitNames(each, known) ?? []) known.add(name);
  }
  return all.map((each) => rowOf(each, known));
}

export function hasArrow(text: string): boolean {
  return ARROW.test(text) && !text.includes('<-');
}
