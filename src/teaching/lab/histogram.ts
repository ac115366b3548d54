const MOST_BINS = 60;
const LEAST_SPAN = 12;
/** Round numbers that part a tenfold rise into twenty nearly equal ratios. */
const DECADE = [
  100, 112, 125, 140, 160, 180, 200, 224, 250, 280, 315, 355, 400, 450, 500, 560, 630, 710, 800, 900,
];

/** Bin k holds the values from `edges[k]` up to, but not including, the next edge. */
export interface Axis {
  edges: number[];
  /** The edges that are worth a label. */
  ticks: number[];
  isLogarithmic: boolean;
}

export interface Bin {
  from: number;
  below: number;
  count: number;
  /** The index of the first value that fell here, or -1. */
  first: number;
}

/** The least of 1, 2, 5, 10, 20, ... that is not below `size`. */
function roundStep(size: number): number {
  for (let power = 1; ; power *= 10) {
    const factor = [1, 2, 5].find((digit) => digit * power >= size);
    if (factor) return factor * power;
  }
}

function evenAxis(least: number, most: number): Axis {
  // Without a margin, values that never vary would make one bar as wide as the plot.
  const margin = Math.max(0, LEAST_SPAN - (most - least)) / 2;
  // Whole widths give every bin as many whole numbers, so no comb appears.
  const width = roundStep((most - least) / MOST_BINS);
  let edge = Math.floor(Math.max(0, least - margin) / width) * width;
  const edges = [edge];
  while (edge <= most + margin) edges.push((edge += width));
  const gap = width * (edges.length > MOST_BINS / 2 ? 5 : 2);
  const ticks = edges.filter((tick) => tick % gap === 0);
  return { edges, ticks, isLogarithmic: false };
}

function logarithmicAxis(least: number, most: number): Axis {
  const all: number[] = [];
  for (let power = 1; DECADE[0] * power <= 10 * most; power *= 10) {
    all.push(...DECADE.map((edge) => edge * power));
  }
  const edges = all.slice(
    all.findLastIndex((edge) => edge <= least),
    all.findIndex((edge) => edge > most) + 1,
  );
  const ticks = edges.filter((edge) => /^[125]0+$/.test(String(edge)));
  return { edges, ticks, isLogarithmic: true };
}

/** Logarithmic where large values would squeeze the rest into the first bin. */
export function axisFor(least: number, most: number): Axis {
  const isWide = least >= DECADE[0] && most >= 10 * least;
  return isWide ? logarithmicAxis(least, most) : evenAxis(least, most);
}

/** How far along an axis a value lies, from 0 to 1, with all bins equally wide. */
export function shareAlong({ edges }: Axis, value: number): number {
  const bin = Math.min(
    edges.findLastIndex((edge) => edge <= value),
    edges.length - 2,
  );
  const within = (value - edges[bin]) / (edges[bin + 1] - edges[bin]);
  return (bin + within) / (edges.length - 1);
}

export function histogram(values: readonly number[], { edges }: Axis): Bin[] {
  const bins = edges.slice(1).map((below, index) => ({
    from: edges[index],
    below,
    count: 0,
    first: -1,
  }));
  values.forEach((value, index) => {
    const bin = bins[bins.findIndex(({ below }) => value < below)];
    if (bin.count++ === 0) bin.first = index;
  });
  return bins;
}
