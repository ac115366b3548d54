import { range, sum } from 'd3-array';
import type { Span } from './timeline';

/** Both ends are included. */
export type PositionRange = readonly [first: number, last: number];

/** The first phase also holds position 0. */
export const rangeOf = ({ start, end }: Pick<Span, 'start' | 'end'>): PositionRange => [
  start === 0 ? 0 : start + 1,
  end,
];

/** Those of the wanted phases, or all if the run has none of them. */
export function shownSpans(spans: readonly Span[], phases: readonly string[]): readonly Span[] {
  const wanted = spans.filter(({ id }) => phases.includes(id));
  return wanted.length > 0 ? wanted : spans;
}

/** As much of the ranges as lies between two positions. */
export function within(ranges: readonly PositionRange[], [from, to]: PositionRange): PositionRange[] {
  return ranges
    .map(([first, last]): PositionRange => [Math.max(first, from), Math.min(last, to)])
    .filter(([first, last]) => first <= last);
}

export const countOf = (ranges: readonly PositionRange[]): number =>
  sum(ranges, ([first, last]) => last - first + 1);

/** Every position in the ranges, or if there are more than `most`, that many, evenly spaced from the first to the last. */
export function thinned(ranges: readonly PositionRange[], most: number): number[] {
  const count = countOf(ranges);
  const kept = Math.min(count, most);
  return range(kept).map((index) => {
    let skipped = kept === 1 ? count - 1 : Math.round((index * (count - 1)) / (kept - 1));
    let place = 0;
    while (skipped >= countOf([ranges[place]])) skipped -= countOf([ranges[place++]]);
    return ranges[place][0] + skipped;
  });
}
