import { NO_CELL } from '../maze/grid';
import type { MazeDraft } from '../maze/maze';
import { deadEnds } from '../maze/measures';
import type { Random } from '../maze/random';
import { step, type Steps } from '../maze/step';
import type { Explanation } from './algorithm';
import { counted, numeral } from './words';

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
    if (!maze.isDeadEnd(current)) continue;
    const next = random.neighbour(
      maze.grid,
      current,
      (neighbour) => !maze.isLinked(current, neighbour),
    );
    if (next === NO_CELL) continue;
    // One wall can stand between two dead ends.
    opened += maze.isDeadEnd(next) ? 2 : 1;
    maze.link(current, next);
    yield step.carve('open', current, next);
  }
  yield step.finish('braided', opened);
}

export const braiding: Explanation = {
  id: 'braid',
  name: 'Braiding',
  about:
    'Open a wall at some dead ends. Each opening makes a loop, so there can be more than one route.',
  pseudocode: [
    ['for each dead end, in random order'],
    ['  if enough are gone, stop', 'braided'],
    ['  if it is still a dead end'],
    ['    open one of its inner walls', 'open'],
  ],
  sentences: {
    open: ({ step, board, cell, other }) =>
      `Dead end ${cell} opens its wall to ${other}${board.maze.exitCount(step.other) === 2 ? ', also a dead end' : ''}; a route already joined the two, so this makes a loop.`,
    braided: ({ step, board }) => {
      const left = deadEnds(board.maze).length;
      if (step.value > 0)
        return `Braiding has opened ${numeral(step.value)} of the ${counted(step.value + left, 'dead end')}, which leaves ${left === 0 ? 'none' : numeral(left)}.`;
      const { rows, cols } = board.maze.grid;
      return rows === 1 || cols === 1
        ? 'A maze that is one cell wide has no room for a loop, so nothing opens.'
        : `That share of ${counted(left, 'dead end')} rounds to none, so nothing opens.`;
    },
  },
};
