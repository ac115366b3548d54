import { range, sum } from 'd3-array';
import { formatList } from '../../../algorithms/words';
import { InputError } from '../../input-error';
import { CLEAR_LEAD, symbolScore, layoutScore } from './scores';
import { legendInWords, symbolsMeaning, type KnownLegend, type Meaning, type TileLegend } from './legend';
import { BLANK, columnsOf, symbolName, type Counts, type TileSheet } from './sheet';

const USUAL_START = /^([SsAP@🐭🐁🐀🚶🏃🙂😀🤖🟢🟩]|[Ss]tart|START|green)$/u;
const USUAL_GOAL = /^([GgEeFBDdTX$🏁🧀🚪🎯⭐🏆🔴🟥]|[Gg]oal|[Ee]nd|[Ee]xit|GOAL|END|EXIT|red)$/u;
/** The most repeated symbols that a maze can have, not counting distances. */
const MAX_KINDS = 4;

const UNKNOWN_FORM = 'This is neither a maze nor a graph in any form that Mazewalk reads.';

export interface Guess {
  legend: TileLegend;
  warnings: string[];
}

export interface ChosenLegend extends Guess {
  /** Set only if the legend is a known family's. */
  known?: KnownLegend;
}

export function usualMark(symbol: string): Meaning | undefined {
  return USUAL_START.test(symbol) ? 'start' : USUAL_GOAL.test(symbol) ? 'goal' : undefined;
}

/** Tells the user how to make these symbols the walls. */
export function wallsHint(walls: readonly string[]): string {
  const flags = walls.map((symbol) => `--wall ${/^[\p{L}\p{N}]+$/u.test(symbol) ? symbol : `"${symbol}"`}`);
  return `change the legend, or give the command ${flags.join(' ')}`;
}

/** Many different numbers among walls that are no numbers are a learner's distances. */
export function distanceSymbols(counts: Counts): string[] {
  const numbers = [...counts.keys()].filter((symbol) => /^\d+$/.test(symbol));
  const numbered = sum(numbers, (symbol) => counts.get(symbol));
  const isSpread = numbers.every((symbol) => 3 * (counts.get(symbol) ?? 0) <= numbered);
  return numbers.length >= 4 && numbers.length < counts.size && isSpread ? numbers : [];
}

/** A symbol that occurs once is a mark. Those with no usual meaning become the start and then the goal. */
export function guessMarks(rare: readonly string[], settled: TileLegend): Guess {
  const legend = new Map(settled);
  const isFree = (meaning?: Meaning): meaning is Meaning =>
    meaning !== undefined && symbolsMeaning(legend, meaning).length === 0;
  // Beside an X for the exit, E is the entrance.
  const isEntrance = (symbol: string): boolean => symbol === 'E' && rare.includes('X') && !rare.includes('S');
  for (const symbol of rare) {
    const meaning = isEntrance(symbol) ? 'start' : usualMark(symbol);
    if (isFree(meaning)) legend.set(symbol, meaning);
  }
  const unexplained = rare.filter((symbol) => !legend.has(symbol));
  if (unexplained.every((symbol) => /^\d$/.test(symbol))) unexplained.sort();
  const roles = (['start', 'goal'] as const).filter(isFree).slice(-unexplained.length);
  const guessed = new Map(unexplained.map((symbol, at): [string, Meaning] => [symbol, roles[at] ?? 'floor']));
  const warning = `This is a guess: ${legendInWords(guessed)}. If it is wrong, change the legend, or give the command --wall, --start-mark and --goal-mark.`;
  return { legend: new Map([...legend, ...guessed]), warnings: guessed.size > 0 ? [warning] : [] };
}

/** Whether a few symbols make up nearly all of it, as in a maze and not in prose or a table. */
function looksLikeTiles(counts: Counts): boolean {
  const distances = new Set(distanceSymbols(counts));
  const others = [...counts].filter(([symbol]) => !distances.has(symbol)).map(([, count]) => count);
  const repeated = others.filter((count) => count > 1);
  return (
    repeated.length <= MAX_KINDS &&
    others.length - repeated.length <= 4 &&
    sum(repeated) >= (distances.size > 0 ? 0.1 : 0.3) * sum(counts.values()) &&
    repeated.length + Math.min(1, distances.size) >= 2
  );
}

/** Scores each subset of the common symbols as the walls. `settled` has the meanings that the user chose. */
export function guessLegend(sheet: TileSheet, counts: Counts, settled: TileLegend): Guess {
  if (sheet.rows.length < 2 || columnsOf(sheet) < 2 || !looksLikeTiles(counts))
    throw new InputError(UNKNOWN_FORM, sheet.cut === 'pixels' ? undefined : sheet.rows[0].number);
  const distances = new Set(distanceSymbols(counts));
  const open = [...counts.keys()].filter((symbol) => !settled.has(symbol) && !distances.has(symbol));
  const isRare = (symbol: string): boolean => counts.get(symbol) === 1 && symbol !== BLANK;
  const marks = guessMarks(open.filter(isRare), settled);
  const kinds = open.filter((symbol) => !isRare(symbol));
  const base = new Map<string, Meaning>([...counts.keys()].map((symbol) => [symbol, 'floor']));
  for (const [symbol, meaning] of marks.legend) base.set(symbol, meaning);

  const [best, next] = range(1, 2 ** kinds.length)
    .map((bits) => kinds.filter((_, at) => (bits >> at) & 1))
    .filter(({ length }) => length < kinds.length || distances.size > 0)
    .map((walls) => {
      const legend = new Map(base);
      for (const symbol of walls) legend.set(symbol, 'wall');
      const layout = layoutScore(sheet, legend);
      return { walls, legend, layout, score: layout + symbolScore(legend) };
    })
    .sort((one, other) => other.score - one.score);
  if (!best) return { legend: base, warnings: marks.warnings };
  const isWeak =
    next &&
    (best.score - next.score < CLEAR_LEAD ||
      (kinds.length > 2 && best.layout < 5 && symbolScore(best.legend) <= 0));
  const warning = (): string =>
    `The file does not show which symbols are walls. It was read with ${formatList(best.walls.map(symbolName))} for wall. If that is wrong, ${wallsHint(next.walls)}.`;
  return { legend: best.legend, warnings: isWeak ? [warning(), ...marks.warnings] : marks.warnings };
}
