import { DisjointSets } from '../../graph/collections/disjoint-sets';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const sets = new DisjointSets(grid.size);
  const walls = random.shuffle(grid.edges());
  yield step('shuffle').remember(walls.length);

  for (const wall of walls) {
    if (sets.count === 1) break;
    const [cell, neighbour] = grid.ends(wall);

    if (sets.together(cell, neighbour)) {
      yield step('skip', cell, neighbour).mark('wall').makeCurrent();
    } else {
      maze.link(cell, neighbour);
      sets.merge(cell, neighbour);
      yield step('join', cell, neighbour).link().mark('merged').makeCurrent();
    }
  }
}
