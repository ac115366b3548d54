import type { Algorithm, Phase } from '../algorithms/algorithm';
import { treeSolverOf } from '../algorithms/catalogue';
import { mazeMaker } from './make-maze';
import type { Setup } from './setup';
import { longestPathFinder, routeFinder, treeFinder } from './solve-maze';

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
  const treeSolver = treeSolverOf(setup.solver);
  return [mazeMaker(setup), treeSolver ? treeFinder(setup, treeSolver) : routeFinder(setup)];
}

/** They need two-way edges, and they do not follow a spanning tree. */
export function hasTwoFloods({ drawn, solver }: Setup): boolean {
  return !drawn?.isDirected && !treeSolverOf(solver);
}

export function algorithmsOfRun(setup: Setup): Algorithm[] {
  return [...algorithmsToGoal(setup), ...(hasTwoFloods(setup) ? [longestPathFinder(setup)] : [])];
}

/** The phases that the setup's whole run can pass through, in order. */
export function phasesOf(setup: Setup): Phase[] {
  return algorithmsOfRun(setup).flatMap(({ phases }) => phases);
}
