import { CellSet } from '../../graph/collections/cell-set';
import { Walk } from '../../graph/collections/walk';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const inMaze = new CellSet(grid);
  const walk = new Walk(grid);

  const first = random.cell(grid);
  inMaze.add(first);
  yield step.begin('begin', first);

  for (const cell of grid.cells()) {
    if (inMaze.has(cell)) continue;
    walk.add(cell);
    yield step.wander('launch', cell);

    let next = random.neighbour(grid, cell);
    while (inMaze.lacks(next)) {
      const current = walk.last;
      if (walk.has(next)) {
        const erased = walk.eraseAfter(next);
        yield step.erase('erase', next, current, erased);
      } else {
        walk.add(next);
        yield step.wander('walk', next, current);
      }
      next = random.neighbour(grid, next);
    }
    yield step.move('touch', next, walk.last);

    while (!walk.isEmpty) {
      const current = walk.takeLast();
      maze.link(current, next);
      inMaze.add(current);
      yield step.settle('carve', current, next);
      next = current;
    }
  }
}
