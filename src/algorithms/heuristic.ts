import type { EstimateName } from '../maze/goals';

/** How a search guesses the rest of the way. */
export interface Heuristic {
  estimate: EstimateName;
  /** What the estimate is multiplied by. Above 1, it may be too high. */
  weight: number;
}

export const DEFAULT_HEURISTIC: Heuristic = { estimate: 'moves', weight: 1 };
export const MAX_WEIGHT = 10;

export const ESTIMATE_WORDS: Record<EstimateName, { name: string; meaning: string }> = {
  moves: { name: 'moves', meaning: 'the moves to the goal if there were no walls' },
  straight: { name: 'straight line', meaning: 'the straight line to the goal, rounded down' },
  table: { name: 'table', meaning: 'the estimate in the graph’s table' },
  zero: { name: 'zero', meaning: 'always 0' },
};

/** As in "A* (straight line × 2)". The usual heuristic adds nothing. */
export function nameWithHeuristic(name: string, { estimate, weight }: Heuristic): string {
  if ((estimate === DEFAULT_HEURISTIC.estimate || estimate === 'table') && weight === 1) return name;
  return `${name} (${ESTIMATE_WORDS[estimate].name}${weight > 1 ? ` × ${weight}` : ''})`;
}
