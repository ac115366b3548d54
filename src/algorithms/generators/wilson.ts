import { CellSet } from '../../graph/collections/cell-set';
import { Walk } from '../../graph/collections/walk';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const inMaze = new CellSet(grid.size);
  const walk = new Walk(grid.size);

  const first = random.cell(grid);
  inMaze.add(first);
  yield step('begin', first).mark('carved').makeCurrent();

  for (const cell of grid.cells()) {
    if (inMaze.has(cell)) continue;
    walk.add(cell);
    yield step('launch', cell).addToList().makeCurrent();

    let next = random.neighbour(grid, cell);
    while (!inMaze.has(next)) {
      const current = walk.last;
      if (walk.has(next)) {
        const erased = walk.eraseAfter(next);
        yield step('erase', next, current).popList(erased);
      } else {
        walk.add(next);
        yield step('walk', next, current).addToList().makeCurrent();
      }
      next = random.neighbour(grid, next);
    }
    yield step('touch', next, walk.last).makeCurrent();

    while (!walk.isEmpty) {
      const current = walk.takeLast();
      maze.link(current, next);
      inMaze.add(current);
      yield step('carve', current, next).takeFromList().link().makeCurrent();
      next = current;
    }
  }
}
