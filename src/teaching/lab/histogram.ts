import { bin, range, ticks, tickStep } from 'd3-array';

const ABOUT_SO_MANY_BINS = 40;
const LEAST_SPAN = 12;
/** A logarithmic axis has so many bins to a tenfold rise. */
const BINS_A_DECADE = 20;

/** Bin k holds the values from `edges[k]` up to, but not including, the next edge. */
export interface Axis {
  edges: number[];
  /** The values that are worth a label. */
  ticks: number[];
  isLogarithmic: boolean;
  /** How far along it a value lies, from 0 to 1. */
  shareOf(value: number): number;
}

export interface Bin {
  from: number;
  below: number;
  count: number;
  /** The index of the first value that fell here, or -1. */
  first: number;
}

function evenAxis(least: number, most: number): Axis {
  // Without a margin, values that never vary would make one bar as wide as the plot.
  const margin = Math.max(0, LEAST_SPAN - (most - least)) / 2;
  // Whole widths give every bin as many whole numbers, so no comb appears.
  const width = Math.max(1, tickStep(least - margin, most + margin, ABOUT_SO_MANY_BINS));
  const [first, last] = [Math.max(0, least - margin), most + margin].map((value) =>
    Math.floor(value / width),
  );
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

function logarithmicAxis(least: number, most: number): Axis {
  const [first, last] = [least, most + 1].map((value) => Math.floor(BINS_A_DECADE * Math.log10(value)));
  const edges = range(first, last + 2).map((index) => Math.round(10 ** (index / BINS_A_DECADE)));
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
export function axisFor(least: number, most: number): Axis {
  return least >= 100 && most >= 10 * least ? logarithmicAxis(least, most) : evenAxis(least, most);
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
