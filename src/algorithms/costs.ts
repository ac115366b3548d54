import type { MazeDraft } from '../maze/maze';
import type { Random } from '../maze/random';
import { step, type Steps } from '../maze/step';
import type { Explanation } from './algorithm';
import { counted } from './words';

export function* scatterCosts(maze: MazeDraft, random: Random): Steps {
  let priced = 0;
  for (let cell = 0; cell < maze.grid.size; cell++) {
    for (const next of maze.exits(cell)) {
      if (next < cell || random.below(3) > 0) continue;
      const cost = 2 + random.below(8);
      maze.setCost(cell, next, cost);
      priced++;
      yield step.price('price', cell, next, cost);
    }
  }
  yield step.finish('priced', priced);
}

export const scattering: Explanation = {
  id: 'costs',
  name: 'Scattering costs',
  about:
    'Some passages get a cost, like mud or a toll. With loops, the route of fewest moves may then not be the cheapest.',
  pseudocode: [
    ['for each passage'],
    ['  one time in three, it costs 2 to 9', 'price'],
    ['the rest cost 1', 'priced'],
  ],
  sentences: {
    price: ({ step, cell, other }) =>
      `The passage between ${cell} and ${other} now costs ${step.value}, in either direction.`,
    priced: ({ step }) =>
      `Chance has put a cost on ${counted(step.value, 'passage')}, and every other one costs 1.`,
  },
};
