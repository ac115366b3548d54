import { MAX_DRAWN_SIDE } from '../../maze/maze';
import { quoted } from '../fields';
import { doubt, refuse, SEVERAL_MAZES, TOO_LARGE, type Drawing, type Line } from './drawing';
import { isSolid, readTileGrid, type TileLegend } from './tile-grid';

const NUMBERS: TileLegend = {
  wall: '1',
  floor: '0',
  start: 'S',
  goal: 'FEG2',
  hint: '1 is a wall, 0 is floor, S is the start, and F, E, G or 2 is a goal',
};

/** A whole number as spreadsheets and NumPy write it: 1., 1.0, 1,0 or 1.000e+00. */
const DECIMAL = /^\d([.,]0*)?(e\+0+)?$/i;

function fieldsOf(row: string): string[] {
  const separator = [';', '\t', ','].find((each) => row.includes(each));
  if (!separator) return row.split(row.includes(' ') || DECIMAL.test(row) ? / +/ : '');
  const fields = row.split(separator).map((field) => field.trim());
  while (fields.at(-1) === '') fields.pop();
  return fields;
}

/** A spreadsheet's columns may begin further right than its first. */
function emptyColumns(rows: readonly Line[]): number {
  return rows.reduce((least, { text }) => Math.min(least, text.search(/[^,;]|$/)), Infinity);
}

function tilesOf(row: Line, margin: number): string {
  const fields = fieldsOf(row.text.slice(margin));
  const odd = fields.findIndex((field) => field.length !== 1 && !DECIMAL.test(field));
  if (odd >= 0) {
    const what = fields[odd] === '' ? 'empty' : quoted(fields[odd]);
    refuse(row, `Value ${odd + 1} of this row is ${what}. Here ${NUMBERS.hint}.`);
  }
  return fields.map((field) => field[0]).join('');
}

/** Spreadsheets leave empty rows about. Between two solid walls, one parts two mazes. */
function doubtsAboutGap(rows: readonly Line[], filled: readonly Line[]): string[] {
  const gap = rows.findIndex(({ text }) => text === '');
  if (gap < 0) return [];
  if ([filled[gap - 1], filled[gap]].every((row) => row && isSolid(row.text, NUMBERS)))
    refuse(rows[gap], SEVERAL_MAZES);
  return [doubt(rows[gap], 'An empty row was left out.')];
}

/** Reads rows of 0 and 1, with or without separators, quotes, or the brackets of an array. */
export function readNumbers(lines: readonly Line[]): Drawing {
  const rows: Line[] = [];
  for (const line of lines) {
    for (const row of line.text.split(/[\]}][, ]{0,3}[[{]/)) {
      const text = row.replace(/[\]}][,;]|["'[\]{}]/g, '').trim();
      if (rows.push({ text, number: line.number }) > MAX_DRAWN_SIDE) refuse(line, TOO_LARGE);
    }
  }
  const margin = emptyColumns(rows);
  const tiled = rows.map((row) => ({ ...row, text: tilesOf(row, margin) }));
  const filled = tiled.filter(({ text }) => text !== '');
  if (filled.length === 0) refuse(lines[0], 'There is no maze in this text.');
  const warnings = doubtsAboutGap(tiled, filled);
  const drawing = readTileGrid(filled, NUMBERS);
  return { ...drawing, warnings: [...warnings, ...drawing.warnings] };
}
