import type { EstimateName } from '../maze/goals';

/** How a search guesses the rest of the way. */
export interface Aim {
  estimate: EstimateName;
  /** What the estimate is multiplied by. Above 1, it may be too high. */
  weight: number;
}

export const USUAL_AIM: Aim = { estimate: 'moves', weight: 1 };
export const MAX_WEIGHT = 10;

export const ESTIMATE_WORDS: Record<
  EstimateName,
  { name: string; meaning: string }
> = {
  moves: {
    name: 'moves',
    meaning: 'the moves to the goal if there were no walls',
  },
  straight: {
    name: 'straight line',
    meaning: 'the straight line to the goal, rounded down',
  },
  table: { name: 'table', meaning: 'the estimate in the graph’s table' },
  zero: { name: 'zero', meaning: 'always 0' },
};

/** As in "A* (straight line × 2)". The usual aim adds nothing. */
export function nameWithAim(name: string, { estimate, weight }: Aim): string {
  if ((estimate === USUAL_AIM.estimate || estimate === 'table') && weight === 1)
    return name;
  return `${name} (${ESTIMATE_WORDS[estimate].name}${weight > 1 ? ` × ${weight}` : ''})`;
}
