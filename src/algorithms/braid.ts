import { NO_CELL } from '../graph/graph';
import type { MazeDraft } from '../maze/maze';
import { deadEnds, isDeadEnd } from '../graph/measures';
import type { Random } from '../graph/random';
import { step, type Steps } from './step';

export function* braid(
  maze: MazeDraft,
  random: Random,
  percent: number,
): Steps {
  const candidates = random.shuffled(deadEnds(maze));
  const wanted = Math.round((candidates.length * percent) / 100);
  let opened = 0;

  for (const current of candidates) {
    if (opened >= wanted) break;
    if (!isDeadEnd(maze, current)) continue;
    const next = random.neighbour(
      maze.grid,
      current,
      (neighbour) => !maze.isLinked(current, neighbour),
    );
    if (next === NO_CELL) continue;
    // One wall can stand between two dead ends.
    opened += isDeadEnd(maze, next) ? 2 : 1;
    maze.link(current, next);
    yield step('open', current, next).link().makeCurrent();
  }
  yield step('braided').note(opened);
}
