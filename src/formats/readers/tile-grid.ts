// What the families with one character a tile share. Each says only what its characters mean.
import { MazeDraft } from '../../maze/maze';
import type { Cell } from '../../maze/topology';
import { quoted } from '../fields';
import { doubt, gridSized, markStart, refuse, widthOf, type Drawing, type Line, type Marks } from './drawing';

/** The characters of each kind of tile. */
export interface TileLegend {
  wall: string;
  floor: string;
  start: string;
  goal: string;
  /** Completes "Here ...", for a character that is none of them. */
  hint: string;
}

/** Whether a row or a column could be a maze's outer wall: it has one gap at most. */
export function isSolid(tiles: string, { wall }: TileLegend): boolean {
  return tiles.length > 2 && [...tiles].filter((tile) => !wall.includes(tile)).length <= 1;
}

/** A short line is padded with floor where a space is floor, since editors strip those. Otherwise it is refused. */
function checkWidths(lines: readonly Line[], width: number, legend: TileLegend): string[] {
  if (legend.floor.includes(' ')) {
    const short = lines.find(({ text }) => text.length < width);
    return short ? [doubt(short, `Lines shorter than ${width} tiles were padded with floor.`)] : [];
  }
  const lengthOf = ({ text }: Line): number => text.trimEnd().length;
  const odd = lines.find((line) => lengthOf(line) !== lengthOf(lines[0]));
  return odd
    ? refuse(odd, `This row's length is ${lengthOf(odd)}, but the first row's is ${lengthOf(lines[0])}.`)
    : [];
}

/** No border is needed, but one that is there on three sides should be there on the fourth. */
function doubtsAboutBottom({ maze: { grid }, entrances }: Drawing, lastLine: Line): string[] {
  const below = entrances.filter((cell) => grid.row(cell) === grid.rows - 1).length;
  const elsewhere = entrances.length - below;
  const isOpenBelow = grid.rows > 1 && ((elsewhere <= 1 && below > 2) || (elsewhere === 0 && below > 1));
  if (isOpenBelow && lastLine.text.length < grid.cols)
    refuse(lastLine, 'The maze is cut short: this line ends early, and there is no bottom wall.');
  return isOpenBelow
    ? [doubt(lastLine, 'The maze has a wall on every side but the bottom. Is it cut short?')]
    : [];
}

export function readTileGrid(lines: readonly Line[], legend: TileLegend): Drawing {
  const grid = gridSized(lines.length, widthOf(lines), lines[0]);
  const warnings = checkWidths(lines, grid.cols, legend);
  const maze = new MazeDraft(grid);
  const marks: Marks = { goals: [] };
  const entrances: Cell[] = [];

  lines.forEach((line, row) => {
    const text = line.text.trimEnd().padEnd(grid.cols);
    for (let col = 0; col < grid.cols; col++) {
      const [tile, cell] = [text[col], row * grid.cols + col];
      if (legend.wall.includes(tile)) {
        maze.block(cell);
        continue;
      }
      if (legend.start.includes(tile)) markStart(marks, cell, line);
      else if (legend.goal.includes(tile)) marks.goals.push(cell);
      else if (!legend.floor.includes(tile)) {
        const name = tile === '\t' ? 'A tab' : quoted([...text.slice(col)][0]);
        refuse(line, `${name} in column ${col + 1} is not a tile. Here ${legend.hint}.`);
      }
      if (row === 0 || col === 0 || row === grid.rows - 1 || col === grid.cols - 1) entrances.push(cell);
      if (row > 0 && !maze.isBlocked(cell - grid.cols)) maze.link(cell, cell - grid.cols);
      if (col > 0 && !maze.isBlocked(cell - 1)) maze.link(cell, cell - 1);
    }
  });
  const drawing = { maze: maze.finish(), ...marks, entrances, warnings };
  warnings.push(...doubtsAboutBottom(drawing, lines[lines.length - 1]));
  return drawing;
}
