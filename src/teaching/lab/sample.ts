import type { Shape } from '../../maze/grid';
import { DEFAULT_SETUP, type GeneratedSetup } from '../../run/setup';

/** The mazes that one generator makes from the seeds `seed`, `seed + 1`, ... */
export interface Sample {
  generator: string;
  /** Squares, if it is absent. */
  shape?: Shape;
  rows: number;
  cols: number;
  count: number;
  seed: number;
}

/** Wraps round to 0 after the largest seed. */
export function seedAfter(seed: number, places: number): number {
  return (seed + places) >>> 0;
}

/** The setup that makes one maze of a sample, counting from 0. */
export function setupAt(sample: Sample, index: number): GeneratedSetup {
  const { generator, shape = 'square', rows, cols } = sample;
  const seed = seedAfter(sample.seed, index);
  return { ...DEFAULT_SETUP, generator, shape, rows, cols, seed };
}
