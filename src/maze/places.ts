import { NO_CELL, type Cell, type Topology } from './topology';

const lastIn = (grid: Topology, row: number): Cell => grid.firstInRow(row + 1) - 1;

const PRESETS = {
  'top-left': () => 0,
  'top-right': (grid) => lastIn(grid, 0),
  centre: (grid) => grid.cellAt(grid.rows >> 1, grid.cols >> 1),
  'bottom-left': (grid) => grid.firstInRow(grid.rows - 1),
  'bottom-right': (grid) => lastIn(grid, grid.rows - 1),
} satisfies Record<string, (grid: Topology) => Cell>;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** A cell's name, such as `c4`, or a preset, which keeps its meaning when the size changes. */
export type Place = string;

/** A file may have a million goals, so a goal can also be given as the cell itself. */
export type Goal = Place | Cell;

/** The cell that a place means, or NO_CELL where it means none in this grid. */
export function locate(grid: Topology, place: Goal): Cell {
  if (typeof place === 'number') return place < grid.size ? place : NO_CELL;
  return Object.hasOwn(PRESETS, place) ? PRESETS[place as Preset](grid) : grid.cellNamed(place);
}

/** As a link writes it. */
export function placeName(grid: Topology, place: Goal): string {
  return typeof place === 'number' ? grid.nameOf(place) : place;
}
