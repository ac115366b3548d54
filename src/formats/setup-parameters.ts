import * as v from 'valibot';
import { GENERATORS, SOLVERS } from '../algorithms/catalogue';
import { DEFAULT_SETUP, MAX_SIDE, type Setup } from '../algorithms/setup';
import { listed } from '../algorithms/words';
import { Grid, NO_CELL } from '../maze/grid';
import { cellName, locate, PRESET_NAMES, type Place } from '../maze/places';
import { MAX_SEED } from '../maze/random';
import { either, oneOf, wholeNumber, type Field, type Parameters } from './fields';

export const SIDE = wholeNumber(1, MAX_SIDE);
export const SEED = wholeNumber(0, MAX_SEED);
export const PERCENTAGE = wholeNumber(0, 100);

const ORDER: Field<string> = v.pipe(
  v.string(),
  v.check((order) => [...order].sort().join('') === 'ensw', 'the letters n, e, s and w, each once'),
);

export function placeIn(grid: Grid): Field<Place> {
  const rule = `a cell from a1 to ${cellName(grid, grid.size - 1)}, or ${listed(PRESET_NAMES, 'or')}`;
  return v.pipe(
    v.string(),
    v.check((place) => locate(grid, place) !== NO_CELL, rule),
  );
}

/** Places with commas between them. */
export function placesIn(grid: Grid): Field<readonly Place[]> {
  return v.pipe(
    v.string(),
    v.transform((text) => [...new Set(text.split(/\s*,\s*/))]),
    v.array(placeIn(grid)),
  );
}

export function readSetup(parameters: Parameters): Setup {
  const base = DEFAULT_SETUP;
  const rows = parameters.read('rows', SIDE, base.rows);
  const cols = parameters.read('cols', SIDE, base.cols);
  const grid = new Grid(rows, cols);
  return {
    generator: parameters.read('gen', oneOf(GENERATORS.map(({ id }) => id)), base.generator),
    rows,
    cols,
    seed: parameters.read('seed', SEED, base.seed),
    braid: parameters.read('braid', PERCENTAGE, base.braid),
    solver: parameters.read('solver', oneOf(SOLVERS.map(({ id }) => id)), base.solver),
    start: parameters.read('start', placeIn(grid), base.start),
    goals: parameters.read('goal', placesIn(grid), base.goals),
    root: parameters.read('root', placeIn(grid), base.root),
    stopAtGoal: parameters.read('flood', either('goal', 'all'), base.stopAtGoal),
    order: parameters.read('order', ORDER, base.order),
  };
}

export function writeSetup(setup: Setup): Record<string, string> {
  return {
    gen: setup.generator,
    rows: String(setup.rows),
    cols: String(setup.cols),
    seed: String(setup.seed),
    braid: String(setup.braid),
    solver: setup.solver,
    start: setup.start,
    goal: setup.goals.join(','),
    root: setup.root ?? '',
    flood: setup.stopAtGoal ? 'goal' : 'all',
    order: setup.order,
  };
}
