import { bin, range, ticks, tickStep } from 'd3-array';

const TARGET_BIN_COUNT = 40;
const MIN_SPAN = 12;
/** On a logarithmic axis: the number of bins in each tenfold rise. */
const BINS_PER_DECADE = 20;

/** Bin k holds the values from `edges[k]` up to, but not including, the next edge. */
export interface Axis {
  edges: number[];
  /** The values that are worth a label. */
  ticks: number[];
  isLogarithmic: boolean;
  /** How far along the axis a value lies, from 0 to 1. */
  shareOf(value: number): number;
}

export interface Bin {
  from: number;
  below: number;
  count: number;
  /** The index of the first value that fell here, or -1. */
  first: number;
}

function linearAxis(min: number, max: number): Axis {
  // Without a margin, values that never vary would make one bar as wide as the plot.
  const margin = Math.max(0, MIN_SPAN - (max - min)) / 2;
  // With a whole width, every bin covers equally many whole numbers, so the bars do not alternate in height.
  const width = Math.max(1, tickStep(min - margin, max + margin, TARGET_BIN_COUNT));
  const [first, last] = [Math.max(0, min - margin), max + margin].map((value) => Math.floor(value / width));
  const edges = range(first, last + 2).map((index) => index * width);
  const from = edges[0];
  const to = edges[edges.length - 1];
  return {
    edges,
    ticks: ticks(from, to, 8),
    isLogarithmic: false,
    shareOf: (value) => (value - from) / (to - from),
  };
}

function logarithmicAxis(min: number, max: number): Axis {
  const [first, last] = [min, max + 1].map((value) => Math.floor(BINS_PER_DECADE * Math.log10(value)));
  const edges = range(first, last + 2).map((index) => Math.round(10 ** (index / BINS_PER_DECADE)));
  const from = edges[0];
  const to = edges[edges.length - 1];
  const roundValues = range(1, Math.log10(to) + 1).flatMap((power) =>
    [1, 2, 5].map((digit) => digit * 10 ** power),
  );
  return {
    edges,
    ticks: roundValues.filter((value) => value >= from && value <= to),
    isLogarithmic: true,
    shareOf: (value) => Math.log(value / from) / Math.log(to / from),
  };
}

/** Logarithmic where large values would squeeze the rest into the first bin. */
export function axisFor(min: number, max: number): Axis {
  return min >= 100 && max >= 10 * min ? logarithmicAxis(min, max) : linearAxis(min, max);
}

export function histogram(values: readonly number[], { edges }: Axis): Bin[] {
  const binned = bin<number, number>()
    .value((index) => values[index])
    .domain([edges[0], edges[edges.length - 1]])
    .thresholds(edges.slice(1, -1))(range(values.length));
  return binned.map((indices, place) => ({
    from: edges[place],
    below: edges[place + 1],
    count: indices.length,
    first: indices[0] ?? -1,
  }));
}
