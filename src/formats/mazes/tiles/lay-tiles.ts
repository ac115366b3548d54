// Makes a maze of a sheet and its legend, and notices what is wrong with its outline.
import type { Cell } from '../../../graph/graph';
import { MazeDraft } from '../../../maze/maze';
import { Grid } from '../../../maze/grid';
import { warningAt, refuse } from '../../text/lines';
import { gridSized, markStart, SEVERAL_MAZES, type Drawing, type Marks } from '../drawing';
import type { TileLegend } from './legend';
import { BLANK, columnsOf, type TileRow, type TileSheet } from './sheet';

const lengthOf = ({ tiles }: { tiles: readonly string[] }): number =>
  tiles.findLastIndex((tile) => tile !== BLANK) + 1;

/** Whether a row or a column could be a maze's outer wall: it has one gap at most. */
function isSolid(tiles: readonly string[], legend: TileLegend): boolean {
  const inner = tiles.slice(
    tiles.findIndex((tile) => tile !== BLANK),
    lengthOf({ tiles }),
  );
  return inner.length > 2 && inner.filter((tile) => legend.get(tile) !== 'wall').length <= 1;
}

/** The first empty line of tiles, if any. Between two solid walls, it parts two mazes. */
function gapAmong(
  count: number,
  tilesAt: (index: number) => string[],
  legend: TileLegend,
  rowAt: (index: number) => TileRow,
): TileRow | undefined {
  const isEmpty = (index: number): boolean => tilesAt(index).every((tile) => tile === BLANK);
  let gap = 1;
  while (gap < count && !isEmpty(gap)) gap++;
  let past = gap;
  while (past < count && isEmpty(past)) past++;
  if (past >= count) return undefined;
  if ([gap - 1, past].every((index) => isSolid(tilesAt(index), legend))) refuse(rowAt(gap), SEVERAL_MAZES);
  return rowAt(gap);
}

/** An empty row is floor where a blank is, and otherwise is one that a spreadsheet left about. */
function withoutGaps(sheet: TileSheet, legend: TileLegend, warnings: string[]): TileRow[] {
  const { rows } = sheet;
  const hasBlankFloor = legend.has(BLANK);
  const across = gapAmong(
    rows.length,
    (row) => rows[row].tiles,
    legend,
    (row) => rows[row],
  );
  const down = gapAmong(
    columnsOf(sheet),
    (col) => rows.map(({ tiles }) => tiles[col] ?? BLANK),
    legend,
    () => rows[0],
  );
  for (const gap of hasBlankFloor ? [across, down] : [])
    if (gap) warnings.push(warningAt(gap, 'A blank gap right across the maze was read as floor.'));
  if (across && !hasBlankFloor) warnings.push(warningAt(across, 'An empty row was left out.'));
  return hasBlankFloor ? rows : rows.filter(({ tiles }) => tiles.length > 0);
}

/** Where a blank is floor, a short row is padded with it, since editors strip those. Otherwise it is refused. */
function evened(rows: TileRow[], { cut }: TileSheet, legend: TileLegend, warnings: string[]): TileRow[] {
  if (!legend.has(BLANK)) {
    const odd = rows.find((row) => lengthOf(row) !== lengthOf(rows[0]));
    return odd
      ? refuse(odd, `This row's length is ${lengthOf(odd)}, but the first row's is ${lengthOf(rows[0])}.`)
      : rows;
  }
  const width = Math.max(...rows.map(lengthOf));
  const [long, second] = rows.filter((row) => lengthOf(row) === width);
  const isWallAt = ({ tiles }: TileRow, col: number): boolean => legend.get(tiles[col]) === 'wall';
  // Padding the others would lay a corridor outside a maze that is walled in.
  if (
    !second &&
    rows.length > 2 &&
    isWallAt(long, width - 1) &&
    rows.every((row) => isWallAt(row, 0) && isWallAt(row, width - 2))
  ) {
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
  if (isOpenBelow && last.tiles.length < grid.cols)
    refuse(last, 'The maze is cut short: this line ends early, and there is no bottom wall.');
  return isOpenBelow
    ? [warningAt(last, 'The maze has a wall on every side but the bottom. Is it cut short?')]
    : [];
}

/** Tiles of the symbols in `written` hold a learner's working. */
export function layTiles(
  sheet: TileSheet,
  legend: TileLegend,
  written: ReadonlySet<string> = new Set(),
): Drawing {
  const warnings: string[] = [];
  const rows = evened(withoutGaps(sheet, legend, warnings), sheet, legend, warnings);
  const grid = gridSized(rows.length, columnsOf({ ...sheet, rows }), sheet.rows[0]);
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
