/** Short enough to read out to a class. */
const SEED_RANGE = 100_000;

export function newSeed(current: number): number {
  const seed = Math.floor(Math.random() * SEED_RANGE);
  return seed === current ? seed + 1 : seed;
}
