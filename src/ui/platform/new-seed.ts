/** Short enough to read out to a class. */
const SEEDS_DRAWN_FROM = 100_000;

export function newSeed(current: number): number {
  const seed = Math.floor(Math.random() * SEEDS_DRAWN_FROM);
  return seed === current ? seed + 1 : seed;
}
