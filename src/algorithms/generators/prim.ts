import { CellSet } from '../../graph/collections/cell-set';
import type { Cell } from '../../graph/graph';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const inMaze = new CellSet(grid);
  const seen = new CellSet(grid);
  const frontier: Cell[] = [];

  let current = random.cell(grid);
  seen.add(current);
  yield step.begin('begin', current);

  while (true) {
    inMaze.add(current);
    for (const next of grid.neighbours(current)) {
      if (seen.has(next)) continue;
      seen.add(next);
      frontier.push(next);
      yield step.pool('add', next, current);
    }
    if (frontier.length === 0) return;

    current = random.take(frontier);
    const neighbour = random.neighbour(grid, current, inMaze.has);
    maze.link(current, neighbour);
    yield step.claim('join', current, neighbour);
  }
}
