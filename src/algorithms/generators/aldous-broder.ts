import { CellSet } from '../../graph/collections/cell-set';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const visited = new CellSet(grid);

  let current = random.cell(grid);
  visited.add(current);
  yield step.begin('begin', current);

  while (!visited.hasEveryCell) {
    const next = random.neighbour(grid, current);
    if (visited.has(next)) {
      yield step.move('wander', next, current);
    } else {
      maze.link(current, next);
      visited.add(next);
      yield step.carve('carve', next, current);
    }
    current = next;
  }
}
