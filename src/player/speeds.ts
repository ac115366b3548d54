/** In steps a second. The last plays the longest run allowed in three seconds. */
export const SPEEDS: readonly number[] = [
  0.5, 1, 2, 5, 10, 20, 50, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 3_000_000,
  10_000_000,
];

/** Slow enough to follow in a small maze; in a large one, fast enough to see it grow. */
export function speedForSize(cells: number): number {
  const wanted = cells <= 150 ? 5 : cells / 8;
  return SPEEDS.findLast((speed) => speed <= wanted) ?? SPEEDS[0];
}

/** The slowest speed, from `least` up, at which so many steps take no longer than this. */
export function speedToFit(steps: number, seconds: number, least = 2): number {
  return SPEEDS.find((speed) => speed >= Math.max(least, steps / seconds)) ?? SPEEDS[SPEEDS.length - 1];
}

/** In a faster run, the floods would follow each other as flashes. */
const MIN_RUN_SECONDS = 1.5;
const ALWAYS_OFFERED = 10;

/** The speeds worth offering for a run of this length. */
export function speedsFor(length: number, current: number): number[] {
  return SPEEDS.filter((speed) => speed <= Math.max(current, ALWAYS_OFFERED, length / MIN_RUN_SECONDS));
}
