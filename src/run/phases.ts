import type { Algorithm, Phase } from '../algorithms/algorithm';
import { mazeMaker } from './make-maze';
import type { Setup } from './setup';
import { longestPathFinder, routeFinder } from './solve-maze';

/** Those that a link can name. */
export const PHASE_IDS: readonly string[] = [
  'carve',
  'braid',
  'costs',
  'solve',
  'walk-back',
  'find-a',
  'find-b',
  'longest',
];

export function algorithmsToGoal(setup: Setup): Algorithm[] {
  return [mazeMaker(setup), routeFinder(setup)];
}

export function algorithmsOfRun(setup: Setup): Algorithm[] {
  return [...algorithmsToGoal(setup), longestPathFinder(setup)];
}

/** The phases that the setup's whole run can pass through, in order. */
export function phasesOf(setup: Setup): Phase[] {
  return algorithmsOfRun(setup).flatMap(({ phases }) => phases);
}
