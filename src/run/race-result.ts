import { least } from 'd3-array';
import { formatList } from '../algorithms/words';
import { isGraph } from '../maze/maze-or-graph';
import type { Standing } from './race';

type Named = Standing & { name: string };

function namesWithLeast(standings: readonly Named[], valueOf: (standing: Named) => number): string[] {
  const lowest = least(standings.map(valueOf));
  return standings.filter((standing) => valueOf(standing) === lowest).map(({ name }) => name);
}

function compareWork(standings: readonly Named[]): string {
  const cells = isGraph(standings[0].frame.timeline.plan.grid) ? 'vertices' : 'cells';
  const names = namesWithLeast(standings, ({ examined }) => examined);
  return names.length === standings.length
    ? `The searches examined the same number of ${cells}.`
    : `${formatList(names)} examined the fewest ${cells}.`;
}

function compareRoutes(standings: readonly Named[]): string {
  if (standings.every(({ route }) => !route)) return 'No search found a route.';
  const { hasCosts } = standings[0].frame.board.maze;
  const names = namesWithLeast(standings, ({ route }) => route?.cost ?? Infinity);
  if (names.length === standings.length)
    return hasCosts ? 'The routes all cost the same.' : 'The routes are equally short.';
  return hasCosts
    ? `${formatList(names)} found the cheapest of the routes.`
    : `${formatList(names)} found the shortest of the routes.`;
}

/** How a race of searches ended. Undefined until it has, and for spanning trees, which have no routes. */
export function describeResult(standings: readonly Named[]): string | undefined {
  const isOver = standings.every(({ isFinished, treeCost }) => isFinished && treeCost === undefined);
  return isOver ? `${compareWork(standings)} ${compareRoutes(standings)}` : undefined;
}
