import { doubt, refuse, SEVERAL_MAZES, widthOf, type Drawing, type Line } from './drawing';
import { isSolid, readTileGrid, type TileLegend } from './tile-grid';

export const TILES: TileLegend = {
  wall: '#█',
  floor: ' .*·',
  start: 'AS',
  goal: 'BEGF',
  hint: '# is a wall, a space or . is floor, A or S is the start, and B, E, G or F is a goal',
};

export const PACMAN: TileLegend = {
  wall: '%',
  floor: ' Go0123456789',
  start: 'P',
  goal: '.',
  hint: '% is a wall, a space is floor, P is the start and each . is a goal',
};

export const CS106B: TileLegend = {
  wall: '@',
  floor: '-',
  start: '',
  goal: '',
  hint: '@ is a wall and - is floor',
};

/** Printed arrays and spreadsheets put something between their tiles. */
function withoutSeparators(lines: readonly Line[], warnings: string[]): readonly Line[] {
  const separator = lines[0].text.charAt(1);
  if (!/[ ,;\t]/.test(separator) || lines.length < 2 || widthOf(lines) < 5) return lines;
  const column = (text: string, parity: number): string[] => [...text].filter((_, at) => at % 2 === parity);
  if (!lines.every(({ text }) => column(text.trimEnd(), 1).every((between) => between === separator)))
    return lines;
  if (separator === ' ')
    warnings.push('Every second column is blank, and was taken as the space between two tiles.');
  return lines.map(({ text, number }) => ({ text: column(text, 0).join(''), number }));
}

/** A blank line or column may be floor. Between two solid walls, it parts two mazes. */
function checkGaps(lines: readonly Line[], legend: TileLegend, warnings: string[]): void {
  const width = widthOf(lines);
  const check = (
    count: number,
    tilesAt: (index: number) => string,
    lineAt: (index: number) => Line,
  ): void => {
    let gap = 1;
    while (gap < count && tilesAt(gap).trim() !== '') gap++;
    if (gap >= count) return;
    let past = gap;
    while (past < count && tilesAt(past).trim() === '') past++;
    if ([gap - 1, past].every((index) => isSolid(tilesAt(index).trim(), legend)))
      refuse(lineAt(gap), SEVERAL_MAZES);
    warnings.push(doubt(lineAt(gap), 'A blank gap right across the maze was read as floor.'));
  };
  const columnAt = (col: number): string => lines.map(({ text }) => text.charAt(col) || ' ').join('');
  check(
    lines.length,
    (row) => lines[row].text,
    (row) => lines[row],
  );
  check(width, columnAt, () => lines[0]);
}

/** Reads a family with one character a tile. */
export function readTiles(given: readonly Line[], legend: TileLegend): Drawing {
  const warnings: string[] = [];
  const lines = withoutSeparators(given, warnings);
  const drawing = readTileGrid(lines, legend);
  checkGaps(lines, legend, warnings);
  return { ...drawing, warnings: [...warnings, ...drawing.warnings] };
}
