import type { CodeTask } from '../tasks';
import type { Aim } from './check/result';

/** What a program that is brought to a task should find. Carving and the longest path are no searches for a route. */
export function aimOf({ solver, least }: CodeTask): Aim | undefined {
  if (!solver) return undefined;
  return least ?? (solver === 'dfs' ? 'route' : 'moves');
}

/** Until the learner says. A program is held to no more than its own words claim. */
export function likelyAim(source: string, hasCosts = false): Aim {
  if (
    /dijkstra|\bucs\b|uniform|a_?star|\ba\*|heap|priority|cheapest|weight|(?:min|least|lowest|total).?(?:cost|risk)/i.test(
      source,
    )
  )
    return 'cost';
  if (/bfs|breadth/i.test(source)) return 'moves';
  const isDeep = /dfs|depth|stack/i.test(source);
  if (
    /shortest|fewest|min(imum)?.?(steps|moves|dist)/i.test(source) ||
    (!isDeep && /queue|popleft|pop\(0\)|\.shift\(\)/i.test(source))
  )
    return hasCosts ? 'cost' : 'moves';
  return hasCosts && !isDeep ? 'cost' : 'route';
}
