import { CellSet } from '../../graph/collections/cell-set';
import type { Cell } from '../../graph/graph';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import { IN_READING_ORDER, step, type Steps } from '../step';

export function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const inMaze = new CellSet(grid.size);
  const seen = new CellSet(grid.size);
  const frontier: Cell[] = [];

  let current = random.cell(grid);
  seen.add(current);
  yield step('begin', current).mark('carved').makeCurrent();

  while (true) {
    inMaze.add(current);
    for (const next of grid.neighbours(current)) {
      if (seen.has(next)) continue;
      seen.add(next);
      frontier.push(next);
      yield step('add', next, current).addToList(IN_READING_ORDER);
    }
    if (frontier.length === 0) return;

    current = random.take(frontier);
    const neighbour = random.neighbour(grid, current, inMaze.has);
    maze.link(current, neighbour);
    yield step('join', current, neighbour).takeFromList().link().makeCurrent();
  }
}
