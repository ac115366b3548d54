import type { Algorithm, Phase } from '../algorithms/algorithm';
import { mazeMaker } from './making';
import type { Setup } from './setup';
import { longestPathFinder, routeFinder } from './solving';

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

export function toTheGoal(setup: Setup): Algorithm[] {
  return [mazeMaker(setup), routeFinder(setup)];
}

export function wholeRun(setup: Setup): Algorithm[] {
  return [...toTheGoal(setup), longestPathFinder(setup)];
}

/** The phases that the setup's whole run can pass through, in order. */
export function phasesOf(setup: Setup): Phase[] {
  return wholeRun(setup).flatMap(({ phases }) => phases);
}
