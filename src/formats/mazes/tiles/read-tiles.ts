import { greatest } from 'd3-array';
import { refuse, type Line } from '../../text/lines';
import { checkedGrid, type NamedDrawing } from '../drawing';
import { chooseLegend } from './choose-legend';
import { splitText } from './split-text';
import { distanceSymbols, type ChosenLegend } from './guess-legend';
import { buildFromTiles } from './build-from-tiles';
import { KNOWN_LEGENDS, likelyLegend, symbolsMeaning, type KnownLegend, type TileLegend } from './legend';
import { BLANK, columnsOf, countSymbols, type Counts, type TileSheet } from './sheet';

/** Every symbol of the floor but the commonest may be a trail. A game's own symbols are not. */
function writtenSymbols(counts: Counts, { legend, known }: ChosenLegend): Set<string> {
  if (known === KNOWN_LEGENDS.pacman) return new Set();
  const distances = distanceSymbols(counts);
  if (distances.length > 0) return new Set(distances);
  const floors = symbolsMeaning(legend, 'floor').filter((symbol) => counts.has(symbol));
  const plain = floors.includes(BLANK)
    ? BLANK
    : greatest(floors, (symbol) => (symbol === '*' ? 0 : counts.get(symbol)));
  return new Set(floors.filter((symbol) => symbol !== plain || (known && symbol === '*')));
}

/** Gives each symbol of a sheet a meaning, and builds the maze. */
export function readSheet(
  sheet: TileSheet,
  userLegend: TileLegend,
  likely?: KnownLegend,
  isForced = false,
): NamedDrawing {
  checkedGrid(sheet.rows.length, columnsOf(sheet), sheet.rows[0]);
  const counts = countSymbols(sheet);
  const chosen = chooseLegend(sheet, counts, userLegend, likely, isForced);
  const { legend, known } = chosen;
  const drawing = buildFromTiles(sheet, legend, writtenSymbols(counts, chosen));
  const name =
    known?.name ?? (sheet.cut === 'pixels' ? 'A picture of tiles' : 'Tiles with a legend of their own');
  return {
    ...drawing,
    family: `${name}${sheet.cut === 'pairs' ? ', two characters wide' : ''}`,
    legend: [...counts].map(([symbol, count]) => ({ symbol, count, meaning: legend.get(symbol) ?? 'floor' })),
    isGuess: !known && userLegend.size === 0,
    warnings: [...sheet.warnings, ...chosen.warnings, ...drawing.warnings],
  };
}

/** `forced` is the family that the user chose, or null to guess the legend. */
export function readTiles(
  lines: readonly Line[],
  userLegend: TileLegend,
  forced?: KnownLegend | null,
): NamedDrawing {
  const likely = forced ?? likelyLegend(lines);
  const sheet = splitText(lines, { hasBlankFloor: likely?.floor.includes(BLANK), allowsPairs: !forced });
  if (sheet.rows.length === 0) refuse(lines[0], 'The maze is cut short: it has no cells.');
  return readSheet(sheet, userLegend, forced === null ? undefined : likely, Boolean(forced));
}
