// How a program writes the cells of a grid in its answers.
import { NO_CELL, type Cell } from '../../../../graph/graph';
import type { Data } from '../../protocol';
import { isTable, keyOf, partsOf } from '../data';
import type { Notation } from './form';
import { placeOf, type GridPuzzle } from './grid-puzzle';
import type { Coordinates } from './grid-roles';
import { placeIn, turned, type Pair } from './places';

const MOVES: [RegExp, Pair][] = [
  [/^(u|up|n|north|\^|↑)$/i, [-1, 0]],
  [/^(d|down|s|south|v|↓)$/i, [1, 0]],
  [/^(l|left|w|west|<|←)$/i, [0, -1]],
  [/^(r|right|e|east|>|→)$/i, [0, 1]],
];
const PRINTED_PAIR = /(?:\w+ ?[:=] ?)?(-?\d+) ?, ?(?:\w+ ?[:=] ?)?(-?\d+)/g;

export function gridNotation(
  puzzle: GridPuzzle,
  { order, origin }: Coordinates,
  hasCosts: boolean,
): Notation {
  const { rows, cols } = puzzle;
  const cellAt = ([row, col]: number[]): Cell =>
    row < 0 || col < 0 || row >= rows || col >= cols ? NO_CELL : row * cols + col;
  function cellIn(data: Data): Cell | undefined {
    const place = placeIn(data);
    if (place) return cellAt(turned(place.pair, place, order).map((at) => at - origin));
    // A node or a record, such as (cell, move), has one cell among its fields.
    const fields = isTable(data)
      ? data.entries.filter(([key]) => !/par|prev/.test(keyOf(key))).map(([, field]) => field)
      : partsOf(data);
    const places = fields.filter(placeIn);
    return places.length === 1 && fields.length > 1 ? cellIn(places[0]) : undefined;
  }
  return {
    separator: ' ',
    nameOf: (cell) =>
      `(${turned(placeOf(puzzle, cell), {}, order)
        .map((at) => at + origin)
        .join(', ')})`,
    cellIn,
    tableIn(data) {
      if (isTable(data)) {
        const entries = data.entries.map(([key, value]) => [cellIn(key), value] as const);
        return entries.every(([cell]) => cell !== undefined) ? new Map(entries as [Cell, Data][]) : undefined;
      }
      const lines = partsOf(data).map((row) => (typeof row === 'string' ? [...row] : partsOf(row)));
      const isGrid = lines.length === rows && lines.every((line) => line.length === cols);
      return isGrid ? new Map(lines.flat().entries()) : undefined;
    },
    runsIn: (text) =>
      text
        .replace(PRINTED_PAIR, '$1,$2')
        .split(/[a-z]{2,}/i)
        .map((run) => run.match(/-?\d+,-?\d+/g) ?? []),
    after(cell, move) {
      const step = MOVES.find(([name]) => name.test(move))?.[1];
      return step && cell !== NO_CELL
        ? cellAt(placeOf(puzzle, cell).map((at, axis) => at + step[axis]))
        : NO_CELL;
    },
    costOf: hasCosts ? (cell) => puzzle.costs[cell] : undefined,
  };
}
