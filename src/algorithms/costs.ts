import type { MazeDraft } from '../maze/maze';
import type { Random } from '../graph/random';
import { step, type Steps } from './step';

export function* scatterCosts(maze: MazeDraft, random: Random): Steps {
  let priced = 0;
  for (const cell of maze.grid.cells()) {
    for (const next of maze.neighbours(cell)) {
      // Each passage is met from both ends, and counts from the first.
      if (next < cell) continue;
      if (random.below(3) > 0) continue;
      const cost = 2 + random.below(8);
      maze.setCost(cell, next, cost);
      priced++;
      yield step('price', cell, next).setCost(cost).mark('wall');
    }
  }
  yield step('priced').note(priced);
}
