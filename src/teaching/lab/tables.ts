// The figures behind each plot, for the screen and for CSV.
import { writeCsv, type CsvValue } from '../../formats/csv';
import { Grid } from '../../maze/grid';
import { cellName } from '../../maze/places';
import type { Census } from './census';
import { distributionsOf } from './distributions';
import { linkToKind } from './links';
import { seedAfter } from './sample';
import type { Survey } from './survey';
import { TRAIT_IDS, traitTitle, type Trait } from './traits';
import { MAPS, nameOf, type MapName } from './wording';

/** A value, perhaps with a link to the maze that it stands for. */
export type Entry = CsvValue | { value: CsvValue; href: string };

export interface Table {
  columns: string[];
  rows: Entry[][];
}

const rounded = (value: number): number => Number(value.toFixed(3));

export function csvOf({ columns, rows }: Table): string {
  const plain = (entry: Entry): CsvValue => (typeof entry === 'object' ? entry.value : entry);
  return writeCsv([columns, ...rows.map((row) => row.map(plain))]);
}

/** A row for each maze. */
export function sampleTable(surveys: readonly Survey[]): Table {
  return {
    columns: ['Generator', 'Rows', 'Columns', 'Seed', ...TRAIT_IDS.map(traitTitle)],
    rows: surveys.flatMap(({ generator, rows, cols, seed, count, values }) =>
      Array.from({ length: count }, (_, index) => [
        generator,
        rows,
        cols,
        seedAfter(seed, index),
        ...TRAIT_IDS.map((trait) => rounded(values[trait][index])),
      ]),
    ),
  };
}

/** A row for each bar of the histograms. */
export function barTable(surveys: readonly Survey[], trait: Trait): Table {
  return {
    columns: ['Generator', traitTitle(trait), 'Number of mazes', 'First example'],
    rows: distributionsOf(surveys, trait).series.flatMap(({ survey, bars }) =>
      bars.map(({ range, count, first, href }) => [
        nameOf(survey),
        range,
        count,
        { value: `seed ${seedAfter(survey.seed, first)}`, href },
      ]),
    ),
  };
}

/** A row for each cell. */
export function mapTable(surveys: readonly Survey[], map: MapName): Table {
  const grid = new Grid(surveys[0].rows, surveys[0].cols);
  const { values, unit } = MAPS[map];
  return {
    columns: ['Cell', 'Row', 'Column', ...surveys.map((survey) => `${nameOf(survey)} (${unit.trim()})`)],
    rows: Array.from({ length: grid.size }, (_, cell) => [
      cellName(grid, cell),
      grid.row(cell) + 1,
      grid.col(cell) + 1,
      ...surveys.map((survey) => rounded(survey[values][cell])),
    ]),
  };
}

/** A row for each maze of 3x3. */
export function censusTable(censuses: readonly Census[]): Table {
  return {
    columns: ['Number', ...censuses.map((census) => `${nameOf(census)} (times made)`)],
    rows: censuses[0].counts.map((_, kind) => [
      kind + 1,
      ...censuses.map((census) => ({ value: census.counts[kind], href: linkToKind(census, kind) })),
    ]),
  };
}
