import { sum } from 'd3-array';
import type { Job } from '../../graph/job';
import { makeMaze } from '../../run/make-maze';
import { withFields, type Setup } from '../../run/setup';
import { setupAt, type Sample } from './sample';
import { wallBitsOf, SMALL_GRID, smallMazes } from './small-mazes';

/** A hundred for each of the 192 mazes. With a tenth as many, a mild bias often passes. */
export const CENSUS_COUNT = 19_200;
/** The chi-square test needs an expected count of five for each maze. */
export const MIN_TESTABLE_COUNT = 960;
/** A uniform generator reaches this once in 1,000 (191 degrees of freedom). */
export const CHI_SQUARE_LIMIT = 257;

const MAZES_PER_YIELD = 100;

/** How often a generator made each maze of 3x3. The lists are in the order of `smallMazes()`. */
export interface Census extends Sample {
  counts: number[];
  /** Where in the sample each maze first came, or -1. */
  firsts: number[];
  /** How many different mazes were made. */
  kinds: number;
  chiSquare: number;
}

/** Pearson's measure of how far counts are from all being equal. */
export function chiSquare(counts: readonly number[]): number {
  const expected = sum(counts) / counts.length;
  return sum(counts, (count) => (count - expected) ** 2) / expected;
}

export function* takeCensus({ generator, count, seed }: Omit<Sample, 'rows' | 'cols'>): Job<Census> {
  const { rows, cols } = SMALL_GRID;
  const sample = { generator, rows, cols, count, seed };
  const patterns = smallMazes().map(wallBitsOf);
  const counts = patterns.map(() => 0);
  const firsts = patterns.map(() => -1);

  for (let index = 0; index < count; index++) {
    const maze = makeMaze(setupAt(sample, index));
    const kind = patterns.indexOf(wallBitsOf(maze));
    if (kind < 0) throw new Error(`"${generator}" made a maze that is no tree.`);
    if (counts[kind]++ === 0) firsts[kind] = index;
    if ((index + 1) % MAZES_PER_YIELD === 0) yield index / count;
  }
  const kinds = counts.filter((made) => made > 0).length;
  return { ...sample, counts, firsts, kinds, chiSquare: chiSquare(counts) };
}

export type Uniformity = 'too few to test' | 'consistent with uniform' | 'not uniform';

export function uniformityOf({ count, chiSquare }: Census): Uniformity {
  if (count < MIN_TESTABLE_COUNT) return 'too few to test';
  return chiSquare < CHI_SQUARE_LIMIT ? 'consistent with uniform' : 'not uniform';
}

/** The first run that made a maze, or the maze as a drawing if none did. */
export function setupOfKind(census: Census, kind: number): Setup {
  const first = census.firsts[kind];
  return first >= 0 ? setupAt(census, first) : withFields(setupAt(census, 0), { drawn: smallMazes()[kind] });
}
