// What is said alike of the searches that keep a priority queue.
import type { Solver, Trail } from '../algorithm';
import type { Scene } from '../explanation';
import { ANY_GRAPH } from '../needs';
import { numeral } from '../words';
import { hasReachedGoal } from './ending.explain';
import { retracing } from './retrace.explain';

/** The sum that gave the step's cell its cost, as in "5 + 1 = 6". */
export function sumOf({ step, board }: Scene): string {
  return `${numeral(board.distance[step.other])} + ${numeral(board.maze.cost(step.other, step.cell))} = ${numeral(step.value)}`;
}

export const RANKED = {
  needs: ANY_GRAPH,
  verb: 'Search',
  numbers: 'cost',
  isTabled: true,
  wayBack: retracing,
  moments: { 'lowered-label': ({ step }) => step.name === 'lower' },
  sentences: {
    begin: ({ cell, terms }) =>
      `The search begins at the start, ${cell}, which is the only ${terms.cell} in the queue.`,
    arrive: ({ step, board, cell }) =>
      `The goal, ${cell}, has left the queue, so the search stops with a route that costs ${numeral(board.distance[step.cell])}.`,
    empty: (scene) =>
      hasReachedGoal(scene)
        ? `The queue is empty, so every ${scene.terms.cell} that can be reached has been.`
        : 'The queue is empty and no goal was reached, so there is no route.',
  },
} satisfies Partial<Solver<Trail>>;
