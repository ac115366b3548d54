import { quoted } from '../../fields';

/** A row of symbols, and the line of the file that it is on. */
export interface TileRow {
  tiles: string[];
  number: number;
}

/** A file cut into symbols, before any has a meaning. Its rows may differ in length. */
export interface TileSheet {
  rows: TileRow[];
  cut: 'characters' | 'pairs' | 'values' | 'pixels';
  warnings: string[];
}

export const BLANK = ' ';

export const columnsOf = ({ rows }: TileSheet): number =>
  rows.reduce((most, { tiles }) => Math.max(most, tiles.length), 0);

/** How often each symbol occurs, in the order in which they first do. */
export type Counts = ReadonlyMap<string, number>;

/** What a short row lacks is not counted. */
export function tally({ rows }: TileSheet): Counts {
  const counts = new Map<string, number>();
  for (const { tiles } of rows) for (const tile of tiles) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  return counts;
}

/** For a message. */
export function symbolName(symbol: string): string {
  return symbol === BLANK ? 'a blank' : symbol === '\t' ? 'a tab' : quoted(symbol);
}
