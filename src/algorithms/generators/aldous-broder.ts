import { CellSet } from '../../graph/collections/cell-set';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const visited = new CellSet(grid.size);

  let current = random.cell(grid);
  visited.add(current);
  yield step('begin', current).mark('carved').makeCurrent();

  while (!visited.hasEveryCell) {
    const next = random.neighbour(grid, current);
    if (visited.has(next)) {
      yield step('wander', next, current).makeCurrent();
    } else {
      maze.link(current, next);
      visited.add(next);
      yield step('carve', next, current).link().makeCurrent();
    }
    current = next;
  }
}
