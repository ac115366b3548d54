export interface Summary {
  mean: number;
  /** The sample standard deviation, and 0 for a single value. */
  deviation: number;
  least: number;
  most: number;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function summarize(values: readonly number[]): Summary {
  const mean = sum(values) / values.length;
  const squares = sum(values.map((value) => (value - mean) ** 2));
  return {
    mean,
    deviation: Math.sqrt(squares / Math.max(1, values.length - 1)),
    least: values.reduce((least, value) => Math.min(least, value)),
    most: values.reduce((most, value) => Math.max(most, value)),
  };
}

/** Pearson's measure of how far counts are from all being equal. */
export function chiSquare(counts: readonly number[]): number {
  const expected = sum(counts) / counts.length;
  return sum(counts.map((count) => (count - expected) ** 2)) / expected;
}
