// Which legend a sheet is read by: the user's, a known family's where that fits, or a guess.
import { capitalised, listed } from '../../../algorithms/words';
import { quoted } from '../../fields';
import { InputError } from '../../input-error';
import { refuse } from '../../text/lines';
import {
  distanceSymbols,
  guessLegend,
  guessMarks,
  usualMark,
  type ChosenLegend,
  type Guess,
} from './guess-legend';
import {
  KNOWN_LEGENDS,
  meaningsOf,
  MOST_PLAIN_GOALS,
  symbolsMeaning,
  withMeanings,
  type KnownLegend,
  type Meaning,
  type TileLegend,
} from './legend';
import { BLANK, symbolName, type Counts, type TileSheet } from './sheet';
import { weighNumbers } from './zero-or-one';

function usersLegend(counts: Counts, given: TileLegend): Guess {
  const unnamed = [...counts.keys()].filter((symbol) => !given.has(symbol));
  const lost = unnamed.filter((symbol) => {
    const role = usualMark(symbol);
    return counts.get(symbol) === 1 && role && symbolsMeaning(given, role).length === 0;
  });
  return {
    legend: new Map([...given, ...unnamed.map((symbol) => [symbol, 'floor'] as const)]),
    warnings: lost.map(
      (symbol) => `${symbolName(symbol)} is floor, since no --${usualMark(symbol)}-mark names it.`,
    ),
  };
}

function refuseStray(sheet: TileSheet, strays: readonly string[], { hint }: KnownLegend): never {
  const row = sheet.rows.find(({ tiles }) => tiles.some((tile) => strays.includes(tile))) ?? sheet.rows[0];
  const col = row.tiles.findIndex((tile) => strays.includes(tile));
  const fault =
    sheet.cut === 'values'
      ? `Value ${col + 1} of this row is ${row.tiles[col] === BLANK ? 'empty' : quoted(row.tiles[col])}`
      : `${capitalised(symbolName(row.tiles[col]))} in column ${col + 1} is not a tile`;
  return refuse(
    row,
    `${fault}. Here ${hint}. For another legend, the command has --wall, --start-mark and --goal-mark.`,
  );
}

/** A few odd symbols in a file that is otherwise of the family, unless they can be the marks that it lacks. */
function isDamaged(counts: Counts, strays: readonly string[], legend: TileLegend): boolean {
  const has = (meaning: Meaning): boolean =>
    symbolsMeaning(legend, meaning).some((symbol) => counts.has(symbol));
  const timesOf = (symbol: string): number => counts.get(symbol) ?? 0;
  if (
    !has('wall') ||
    distanceSymbols(counts).length > 0 ||
    strays.length > 3 ||
    strays.some((symbol) => timesOf(symbol) > 2)
  )
    return false;
  if (strays.includes(BLANK) && !has('floor')) return false;
  const lacking = (['start', 'goal'] as const).filter((role) => !has(role));
  const areSingle = strays.every((symbol) => timesOf(symbol) === 1 && symbol.trim() !== '');
  const areUsual = strays.every((symbol) =>
    lacking.some((role) => role === (/^[39]$/.test(symbol) ? 'goal' : usualMark(symbol))),
  );
  return !(areSingle && (areUsual || strays.length === lacking.length));
}

/** Where a symbol of a goal or of the floor does another's work, the family is not the one that it seems. */
function isMisfit(counts: Counts, known: KnownLegend): boolean {
  const timesOf = (meaning: Meaning): number =>
    [...known[meaning]].reduce((sum, symbol) => sum + (counts.get(symbol) ?? 0), 0);
  if (timesOf('wall') === 0 && counts.has(BLANK) && counts.has('.')) return true;
  if (known === KNOWN_LEGENDS.pacman) return timesOf('start') + timesOf('floor') === 0;
  const least =
    known === KNOWN_LEGENDS.numbers ? Math.min(timesOf('wall'), timesOf('floor')) : timesOf('floor');
  // E and F may stand for "empty" and "floor", but a maze can well be all G.
  return timesOf('goal') - (counts.get('G') ?? 0) > Math.max(MOST_PLAIN_GOALS, 2 * least);
}

/** `given` is what the user has said. With `isForced`, so is the family. */
export function chooseLegend(
  sheet: TileSheet,
  counts: Counts,
  given: TileLegend,
  known?: KnownLegend,
  isForced = false,
): ChosenLegend {
  const absent = [...given.keys()].find((symbol) => !counts.has(symbol));
  if (absent !== undefined)
    throw new InputError(
      `This maze has no tile that is ${symbolName(absent)}. It has ${listed([...counts.keys()].slice(0, 12).map(symbolName))}.`,
    );
  if (given.size === counts.size || symbolsMeaning(given, 'wall').length > 0)
    return usersLegend(counts, given);
  if (!known) return guessLegend(sheet, counts, given);

  const legend = withMeanings(meaningsOf(known), given);
  const strays = [...counts.keys()].filter((symbol) => !legend.has(symbol));
  if (!isForced && isMisfit(counts, known)) return guessLegend(sheet, counts, given);
  if (strays.length > 0 && (isForced || isDamaged(counts, strays, legend))) refuseStray(sheet, strays, known);
  const hasOddMarks =
    strays.length <= 2 &&
    strays.every((symbol) => counts.get(symbol) === 1) &&
    counts.has(known.wall[0]) &&
    [...known.floor].some((symbol) => counts.has(symbol));
  if (strays.length > 0 && !hasOddMarks) return guessLegend(sheet, counts, given);
  // Beside an odd mark, a single 2 or E may as well be the start.
  const ambiguous = ['2', 'E'].filter(
    (symbol) =>
      strays.length > 0 && counts.get(symbol) === 1 && legend.get(symbol) === 'goal' && !given.has(symbol),
  );
  const settled = [...legend].filter(
    ([symbol]) => (counts.has(symbol) || symbol === BLANK) && !ambiguous.includes(symbol),
  );
  const usual = {
    ...guessMarks([...ambiguous, ...strays], new Map(settled)),
    known: strays.length > 0 ? undefined : known,
  };
  return known === KNOWN_LEGENDS.numbers && !isForced ? weighNumbers(sheet, counts, usual) : usual;
}
