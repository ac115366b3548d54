import { EAST, NO_CELL, NORTH, SOUTH, WEST, type Cell, type Direction, type Grid } from './grid';

/** a, b, ... z, aa, ab, ... */
export function columnName(col: number): string {
  const letter = String.fromCharCode(97 + (col % 26));
  return col < 26 ? letter : columnName(Math.floor(col / 26) - 1) + letter;
}

/** As on a chessboard, with row 1 at the top. */
export function cellName(grid: Grid, cell: Cell): string {
  return columnName(grid.col(cell)) + (grid.row(cell) + 1);
}

const PRESETS = {
  'top-left': (grid) => grid.cellAt(0, 0),
  'top-right': (grid) => grid.cellAt(0, grid.cols - 1),
  centre: (grid) => grid.cellAt(grid.rows >> 1, grid.cols >> 1),
  'bottom-left': (grid) => grid.cellAt(grid.rows - 1, 0),
  'bottom-right': (grid) => grid.cellAt(grid.rows - 1, grid.cols - 1),
} satisfies Record<string, (grid: Grid) => Cell>;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** A cell's name, such as `c4`, or a preset, which keeps its meaning when the size changes. */
export type Place = string;

/** The cell that a place means, or NO_CELL where it means none in this grid. */
export function locate(grid: Grid, place: Place): Cell {
  if (Object.hasOwn(PRESETS, place)) return PRESETS[place as Preset](grid);
  const match = /^([a-z]{1,3})(\d{1,4})$/.exec(place);
  if (!match) return NO_CELL;
  const col = [...match[1]].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
  return grid.cellAt(Number(match[2]) - 1, col);
}

/** A gap in the outer wall. */
export interface Doorway {
  cell: Cell;
  side: Direction;
}

/** The entrance and the exits: one for the start and for each goal that lies on the border. */
export function doorways(grid: Grid, start: Cell, goals: readonly Cell[]): Doorway[] {
  const doorway = (cell: Cell, sides: Direction[]): Doorway[] => {
    const side = sides.find((direction) => grid.neighbour(cell, direction) === NO_CELL);
    return side === undefined ? [] : [{ cell, side }];
  };
  return [
    ...doorway(start, [WEST, NORTH, SOUTH, EAST]),
    ...goals.flatMap((goal) => doorway(goal, [EAST, SOUTH, NORTH, WEST])),
  ];
}
