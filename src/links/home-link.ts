import { wholeNumber } from '../formats/fields';
import { MAX_STEPS } from '../run/timeline';
import type { Turns } from '../run/walk';
import { Parameters, writeQuery } from './parameters';
import { SEED } from './setup-parameters';
import { TURNS, writeTurns } from './walk-parameters';

/** The maze on the home page: which one it is, the walk so far, and the steps that BFS has taken. */
export interface HomeLink {
  seed: number;
  turns: Turns;
  step: number;
}

/** In this seed's maze, the way that heads for the goal is a long one. */
const FIRST: HomeLink = { seed: 14, turns: [], step: 0 };

export function readHomeLink(query: string): HomeLink {
  const parameters = new Parameters(query);
  return {
    seed: parameters.read('seed', SEED, FIRST.seed),
    turns: parameters.read('walk', TURNS, FIRST.turns),
    step: parameters.read('step', wholeNumber(0, MAX_STEPS), FIRST.step),
  };
}

function textsOf({ seed, turns, step }: HomeLink): Record<string, string> {
  return { seed: `${seed}`, walk: writeTurns(turns), step: `${step}` };
}

export const writeHomeLink = (link: HomeLink): string => `#/${writeQuery(textsOf(link), textsOf(FIRST))}`;
