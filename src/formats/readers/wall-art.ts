import { Grid, type Cell } from '../../maze/grid';
import { MAX_DRAWN_SIDE, MazeDraft, type Maze } from '../../maze/maze';
import { quoted } from '../fields';
import { InputError } from '../input-error';

export interface Drawing {
  maze: Maze;
  /** The cells that are marked as such, if any. */
  start?: Cell;
  goals: Cell[];
}

/** Reads `+---+` art. `firstLine` is the number of its first line in the file, for messages. */
export function readWallArt(lines: readonly string[], firstLine = 1): Drawing {
  const refuse = (index: number, reason: string): never => {
    throw new InputError(reason, firstLine + index);
  };
  const top = lines[0]?.trimEnd() ?? '';
  const pitch = top.indexOf('+', 1);
  if (top[0] !== '+' || pitch < 2 || pitch > 4) refuse(0, 'A maze must begin with a wall such as +---+---+.');
  if (lines.length % 2 === 0 || lines.length < 3)
    refuse(lines.length - 1, 'The maze is cut short: its bottom wall is missing.');
  const grid = new Grid((lines.length - 1) / 2, Math.ceil((top.length - 1) / pitch));
  if (Math.max(grid.rows, grid.cols) > MAX_DRAWN_SIDE)
    refuse(0, `A maze can have at most ${MAX_DRAWN_SIDE} rows and columns.`);

  const maze = new MazeDraft(grid);
  const marks: Omit<Drawing, 'maze'> = { goals: [] };
  const width = grid.cols * pitch + 1;

  lines.forEach((ragged, index) => {
    if (ragged.trimEnd().length > width) refuse(index, "This line is longer than the maze's top wall.");
    const line = ragged.padEnd(width);
    const row = index >> 1;
    for (let col = 0; col <= grid.cols; col++) {
      const edge = line[col * pitch];
      const inside = col < grid.cols ? line.slice(col * pitch + 1, (col + 1) * pitch) : '';
      const cell = grid.cellAt(row, col);
      if (index % 2 === 0) {
        if (edge !== '+') refuse(index, `There should be a + in column ${col * pitch + 1}.`);
        if (!/^(-*|[ *#]*)$/.test(inside))
          refuse(index, `${quoted(inside)} is neither a wall nor an opening.`);
        if (row > 0 && cell >= 0 && inside[0] !== '-') maze.link(cell, cell - grid.cols);
        continue;
      }
      if (!'| *#'.includes(edge))
        refuse(index, `There should be a | or a space in column ${col * pitch + 1}.`);
      if (col > 0 && cell >= 0 && edge !== '|') maze.link(cell, cell - 1);
      const mark = inside.trim();
      if (mark === 'S' && marks.start !== undefined)
        refuse(index, 'There is a second start here. A maze can have only one.');
      if (mark === 'S') marks.start = cell;
      else if (/^[GEF]$/.test(mark)) marks.goals.push(cell);
      else if (!/^[\da-zAB*#]*$/.test(mark))
        refuse(index, `${quoted(mark)} is not something that a cell can hold.`);
    }
  });
  return { maze: maze.finish(), ...marks };
}
