import * as v from 'valibot';
import { GENERATORS, SOLVERS } from '../algorithms/catalogue';
import { listed } from '../algorithms/words';
import { either, oneOf, wholeNumber, type Field, type Settings } from '../formats/fields';
import { Grid, NO_CELL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { cellName, locate, PRESET_NAMES, type Place } from '../maze/places';
import { MAX_SEED } from '../maze/random';
import { changed, DEFAULT_SETUP, MAX_SIDE, type Setup } from '../run/setup';
import { PACKED_MAZE, packMaze } from './packed-maze';

const SIDE = wholeNumber(1, MAX_SIDE);
export const SEED = wholeNumber(0, MAX_SEED);
export const PERCENTAGE = wholeNumber(0, 100);

const ORDER: Field<string> = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.check((order) => [...order].sort().join('') === 'ensw', 'the letters n, e, s and w, each once'),
);

/** With a maze, a blocked cell is refused too. */
export function placeIn(grid: Grid, maze: Maze | null = null): Field<Place> {
  const rule = `a cell from a1 to ${cellName(grid, grid.size - 1)}, or ${listed(PRESET_NAMES, 'or')}`;
  return v.pipe(
    v.string(),
    v.toLowerCase(),
    v.check((place) => locate(grid, place) !== NO_CELL, rule),
    v.check((place) => !maze?.isBlocked(locate(grid, place)), 'an open cell, and that one is a wall'),
  );
}

/** Places with commas between them. */
export function placesIn(grid: Grid, maze: Maze | null = null): Field<readonly Place[]> {
  return v.pipe(
    v.string(),
    v.transform((text) => [...new Set(text.split(/\s*,\s*/))]),
    v.array(placeIn(grid, maze)),
  );
}

/** What the parameters leave out is taken from `earlier`. */
export function readSetup(parameters: Settings, earlier = DEFAULT_SETUP): Setup {
  const base = changed(earlier, {
    drawn: parameters.read('maze', PACKED_MAZE, earlier.drawn),
    rows: parameters.read('rows', SIDE, earlier.rows),
    cols: parameters.read('cols', SIDE, earlier.cols),
  });
  const grid = new Grid(base.rows, base.cols);
  return {
    ...base,
    generator: parameters.read('gen', oneOf(GENERATORS.map(({ id }) => id)), base.generator),
    seed: parameters.read('seed', SEED, base.seed),
    braid: parameters.read('braid', PERCENTAGE, base.braid),
    costs: parameters.read('costs', either('on', 'off'), base.costs),
    solver: parameters.read('solver', oneOf(SOLVERS.map(({ id }) => id)), base.solver),
    start: parameters.read('start', placeIn(grid, base.drawn), base.start),
    goals: parameters.read('goal', placesIn(grid, base.drawn), base.goals),
    root: parameters.read('root', placeIn(grid, base.drawn), base.root),
    stopAtGoal: parameters.read('flood', either('goal', 'all'), base.stopAtGoal),
    order: parameters.read('order', ORDER, base.order),
  };
}

export function writeSetup(setup: Setup): Record<string, string> {
  const generated = {
    gen: setup.generator,
    rows: String(setup.rows),
    cols: String(setup.cols),
    seed: String(setup.seed),
    braid: String(setup.braid),
    costs: setup.costs ? 'on' : 'off',
  };
  return {
    ...(setup.drawn ? { maze: packMaze(setup.drawn) } : generated),
    solver: setup.solver,
    start: setup.start,
    goal: setup.goals.join(','),
    root: setup.root ?? '',
    flood: setup.stopAtGoal ? 'goal' : 'all',
    order: setup.order,
  };
}
