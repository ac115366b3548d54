import { DEFAULT_SETUP, type Setup } from '../../algorithms/setup';
import { Random } from '../../maze/random';
import type { Activity, Level } from './task';

export const LINE_UP: Activity = {
  id: 'name-the-generator',
  title: 'Name the generator',
  about: 'Tell five generators apart from their pictures.',
};

/** Generators that the eye can tell apart, with what gives each away. */
export const FINGERPRINTS: Record<string, string> = {
  'binary-tree': 'unbroken corridors along the top and the right, and streaks that slant',
  sidewinder: 'an unbroken top row, but walls across the right-hand column',
  backtracker: 'long winding corridors, few dead ends, and a patchwork of colours',
  prim: 'a great many short dead ends, fanning out from one spot',
  division: 'long straight walls that cut it into boxes',
};

/** A smaller maze shows less of its grain, and the last level has no colours. */
const SIDES = { 1: 30, 2: 20, 3: 16 };
const EXTRA_ROUNDS = 2;

/** Every generator once, and some again so that the last cannot be had by elimination. */
export function lineUp(level: Level, seed: number): Setup[] {
  const random = new Random(seed);
  const ids = Object.keys(FINGERPRINTS);
  const rounds = random.shuffled([...ids, ...random.shuffled(ids).slice(0, EXTRA_ROUNDS)]);
  const shared = {
    ...DEFAULT_SETUP,
    rows: SIDES[level],
    cols: SIDES[level],
    start: 'centre',
    stopAtGoal: false,
  };
  return rounds.map((generator) => ({ ...shared, generator, seed: random.below(1_000_000) }));
}
