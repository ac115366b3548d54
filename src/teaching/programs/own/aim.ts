import type { Script } from '../protocol';
import type { CodeTask } from '../tasks';
import type { Aim } from './check/result';
import { withoutComments } from './recognise';

/** What a program that is brought to a task should find. Carving and the longest path are no searches for a route. */
export function aimOf({ solver, least }: CodeTask): Aim | undefined {
  if (!solver) return undefined;
  return least ?? (solver === 'dfs' ? 'route' : 'moves');
}

const WORDS = {
  cost: /dijkstra|\bucs\b|uniform|a_?star|\ba\*|cheapest|(?:min|least|lowest).?(?:cost|risk)/i,
  moves: /bfs|breadth/i,
  route: /dfs|depth.first|greedy|best.first|backtrack/i,
  shortest: /shortest|fewest|min(imum)?.?(steps|moves|dist)/i,
};

function aimNamedIn(text: string, shortest: Aim): Aim | undefined {
  const named = (['cost', 'moves', 'shortest', 'route'] as const).find((aim) => WORDS[aim].test(text));
  return named === 'shortest' ? shortest : named;
}

/** Until the learner says. A program is held to no more than its own words claim, and its code counts before its comments. */
export function likelyAim(script: Script, hasCosts = false): Aim {
  const code = withoutComments(script);
  const shortest = hasCosts ? 'cost' : 'moves';
  const named =
    aimNamedIn(code, shortest) ??
    (WORDS.route.test(script.source) ? 'route' : aimNamedIn(script.source, shortest));
  if (named) return named;
  if (/stack/i.test(code)) return 'route';
  if (hasCosts || /heap|priority|weight/i.test(code)) return 'cost';
  return /queue|deque|\bdist|popleft|pop\(0\)|\.shift\(\)/i.test(code) ? 'moves' : 'route';
}
