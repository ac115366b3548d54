import { deviation, max, mean, min, sum } from 'd3-array';

export interface Summary {
  mean: number;
  /** The sample standard deviation, and 0 for a single value. */
  deviation: number;
  min: number;
  max: number;
}

export function summarise(values: readonly number[]): Summary {
  return {
    mean: mean(values) ?? 0,
    deviation: deviation(values) ?? 0,
    min: min(values) ?? 0,
    max: max(values) ?? 0,
  };
}

/** Pearson's measure of how far counts are from all being equal. */
export function chiSquare(counts: readonly number[]): number {
  const expected = sum(counts) / counts.length;
  return sum(counts, (count) => (count - expected) ** 2) / expected;
}
