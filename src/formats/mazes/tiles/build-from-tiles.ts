// Builds a maze from a sheet and its legend, and checks its outline.
import type { Cell } from '../../../graph/graph';
import { MazeDraft } from '../../../maze/maze';
import type { Grid } from '../../../maze/grid';
import { warningAt, refuse } from '../../text/lines';
import { checkedGrid, markStart, SEVERAL_MAZES, type Drawing, type Marks } from '../drawing';
import type { TileLegend } from './legend';
import { BLANK, columnsOf, lengthOf, marginOf, type TileRow, type TileSheet } from './sheet';

/** Whether a row or a column could be a maze's outer wall: it has one gap at most. */
function isSolid(tiles: readonly string[], legend: TileLegend): boolean {
  const inner = tiles.slice(marginOf(tiles), lengthOf(tiles));
  return inner.length > 2 && inner.filter((tile) => legend.get(tile) !== 'wall').length <= 1;
}

/** The first run of empty rows or columns inside a sheet. One between two solid walls separates two mazes. */
function firstGap(
  count: number,
  tilesAt: (index: number) => string[],
  legend: TileLegend,
): { index: number; isBetweenWalls: boolean } | undefined {
  const isEmpty = (index: number): boolean => tilesAt(index).every((tile) => tile === BLANK);
  let index = 1;
  while (index < count && !isEmpty(index)) index++;
  let past = index;
  while (past < count && isEmpty(past)) past++;
  if (past >= count) return undefined;
  return { index, isBetweenWalls: isSolid(tilesAt(index - 1), legend) && isSolid(tilesAt(past), legend) };
}

/** An empty row is floor if blanks are. Otherwise it is a spreadsheet's spare row, and is dropped. */
function withoutGaps(sheet: TileSheet, legend: TileLegend, warnings: string[]): TileRow[] {
  const { rows } = sheet;
  const hasBlankFloor = legend.has(BLANK);
  const across = firstGap(rows.length, (row) => rows[row].tiles, legend);
  const down = firstGap(columnsOf(sheet), (col) => rows.map(({ tiles }) => tiles[col] ?? BLANK), legend);
  if (across?.isBetweenWalls) refuse(rows[across.index], SEVERAL_MAZES);
  if (down?.isBetweenWalls) refuse(rows[0], SEVERAL_MAZES);
  const asFloor = 'A blank gap right across the maze was read as floor.';
  if (across)
    warnings.push(warningAt(rows[across.index], hasBlankFloor ? asFloor : 'An empty row was left out.'));
  if (down && hasBlankFloor) warnings.push(warningAt(rows[0], asFloor));
  return hasBlankFloor ? rows : rows.filter(({ tiles }) => tiles.length > 0);
}

/** If blanks are floor, short rows are allowed, since editors strip trailing spaces. Otherwise they are an error. */
function checkRowLengths(
  rows: TileRow[],
  { cut }: TileSheet,
  legend: TileLegend,
  warnings: string[],
): TileRow[] {
  const lengths = rows.map(({ tiles }) => lengthOf(tiles));
  if (!legend.has(BLANK)) {
    const odd = lengths.findIndex((length) => length !== lengths[0]);
    if (odd >= 0)
      refuse(rows[odd], `This row's length is ${lengths[odd]}, but the first row's is ${lengths[0]}.`);
    return rows;
  }
  const width = Math.max(...lengths);
  const [long, second] = rows.filter((_, index) => lengths[index] === width);
  const isWallAt = ({ tiles }: TileRow, col: number): boolean => legend.get(tiles[col]) === 'wall';
  // Padding the others would lay a corridor outside a maze that is walled in.
  const isWalledIn = rows.length > 2 && rows.every((row) => isWallAt(row, 0) && isWallAt(row, width - 2));
  if (!second && isWalledIn && isWallAt(long, width - 1)) {
    warnings.push(warningAt(long, 'This row has one wall too many, which was left out.'));
    return rows.map((row) => ({ ...row, tiles: row.tiles.slice(0, width - 1) }));
  }
  const short = rows.find(({ tiles }) => tiles.length < width);
  if (short && cut !== 'values')
    warnings.push(warningAt(short, `Lines shorter than ${width} tiles were padded with floor.`));
  return rows;
}

/** No border is needed, but one that is there on three sides should be there on the fourth. */
function warningsAboutBottom(grid: Grid, entrances: readonly Cell[], last: TileRow): string[] {
  const below = entrances.filter((cell) => grid.row(cell) === grid.rows - 1).length;
  const elsewhere = entrances.length - below;
  const isOpenBelow = grid.rows > 1 && ((elsewhere <= 1 && below > 2) || (elsewhere === 0 && below > 1));
  if (!isOpenBelow) return [];
  if (last.tiles.length < grid.cols)
    refuse(last, 'The maze is cut short: this line ends early, and there is no bottom wall.');
  return [warningAt(last, 'The maze has a wall on every side but the bottom. Is it cut short?')];
}

/** Tiles of the symbols in `written` hold a learner's working. */
export function buildFromTiles(sheet: TileSheet, legend: TileLegend, written: ReadonlySet<string>): Drawing {
  const warnings: string[] = [];
  const rows = checkRowLengths(withoutGaps(sheet, legend, warnings), sheet, legend, warnings);
  const grid = checkedGrid(rows.length, columnsOf({ ...sheet, rows }), sheet.rows[0]);
  const maze = new MazeDraft(grid);
  const marks: Marks = { goals: [] };
  const entrances: Cell[] = [];
  const labels = new Map<Cell, string>();
  rows.forEach((line, row) => {
    for (let col = 0; col < grid.cols; col++) {
      const tile = line.tiles[col] ?? BLANK;
      const cell = row * grid.cols + col;
      const meaning = legend.get(tile);
      if (meaning === 'wall') {
        maze.block(cell);
        continue;
      }
      if (meaning === 'start') markStart(marks, cell, line);
      else if (meaning === 'goal') marks.goals.push(cell);
      else if (written.has(tile)) labels.set(cell, tile);
      if (row === 0 || col === 0 || row === grid.rows - 1 || col === grid.cols - 1) entrances.push(cell);
      if (row > 0 && !maze.isBlocked(cell - grid.cols)) maze.link(cell, cell - grid.cols);
      if (col > 0 && !maze.isBlocked(cell - 1)) maze.link(cell, cell - 1);
    }
  });
  warnings.push(...warningsAboutBottom(grid, entrances, rows[rows.length - 1]));
  return { maze: maze.finish(), ...marks, entrances, labels, warnings };
}
