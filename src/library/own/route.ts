// The route that a search of one's own has found.
import { least } from 'd3-array';
import { InputError } from '../../formats/input-error';
import type { Cell } from '../../graph/graph';
import { canMove } from '../../maze/maze-or-graph';
import type { Board } from '../../run/board';
import type { Plan } from '../../run/plan';
import { described } from '../object-arguments';
import { whyNoCell } from './step-checker';

function whyNoRoute(
  route: readonly Cell[],
  { start, goals, nameOf }: Plan,
  { maze }: Board,
): string | undefined {
  const seen = new Set<Cell>();
  for (const [index, cell] of route.entries()) {
    const problem = whyNoCell(cell, maze.size);
    if (problem) return problem;
    if (index === 0 && cell !== start)
      return `It begins at ${nameOf(cell)}, and the start is ${nameOf(start)}.`;
    if (index > 0 && !canMove(maze, route[index - 1], cell))
      return `No move leads from ${nameOf(route[index - 1])} to ${nameOf(cell)}.`;
    if (seen.has(cell)) return `It passes through ${nameOf(cell)} twice.`;
    seen.add(cell);
  }
  const end = route[route.length - 1];
  return goals.has(end) ? undefined : `It ends at ${nameOf(end)}, which is not a goal.`;
}

/** Along the labels' parents. A search that began at a goal has its route the other way round. */
function routeByLabels(ends: readonly Cell[], { start, goals }: Plan, board: Board): Cell[] | undefined {
  const reached = ends.filter((end) => board.routeTo(end).at(-1) === start);
  const nearest = least(reached, (end) => board.distanceOf(end));
  if (nearest !== undefined) return board.routeTo(nearest).reverse();
  const backwards = board.routeTo(start);
  return backwards.length > 0 && goals.has(backwards[backwards.length - 1]) ? backwards : undefined;
}

/** `result` is what the search returned: a route, a goal, null or false for none, or else it is left to the labels. */
export function routeFrom(result: unknown, algorithm: string, plan: Plan, board: Board): Cell[] | undefined {
  if (result === null || result === false || (Array.isArray(result) && result.length === 0)) return undefined;
  if (result !== undefined && result !== true && typeof result !== 'number' && !Array.isArray(result))
    throw new InputError(
      `The result of ${algorithm} is ${described(result)}. Return the route, the goal, null or nothing.`,
    );
  if (typeof result === 'number' && (whyNoCell(result, board.maze.size) || !plan.goals.has(result)))
    throw new InputError(
      `The result of ${algorithm} is ${result}, which is not the number of a goal. For no route, return null.`,
    );
  const route = Array.isArray(result)
    ? [...result]
    : routeByLabels(typeof result === 'number' ? [result] : plan.goals.cells, plan, board);
  if (!route && result !== undefined)
    throw new InputError(
      `The result of ${algorithm} says that it reached a goal, but no labels lead there from the start. Return the whole route.`,
    );
  if (!route && plan.goals.cells.some((goal) => board.isFromGoal(goal)))
    throw new InputError(
      `A search from both ends must return its route, or null, and ${algorithm} returned nothing.`,
    );
  const problem = route && whyNoRoute(route, plan, board);
  if (problem) throw new InputError(`The route of ${algorithm} cannot be walked. ${problem}`);
  return route;
}
