import { CellSet } from '../../graph/collections/cell-set';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import type { Grid } from '../../maze/grid';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const visited = new CellSet(grid.size);

  let current = random.cell(grid);
  visited.add(current);
  yield step('begin', current).mark('carved').makeCurrent();

  while (!visited.hasEveryCell) {
    let next = random.neighbourNotIn(visited, grid, current);
    if (next !== NO_CELL) {
      maze.link(current, next);
      yield step('walk', next, current).link().makeCurrent();
    } else {
      yield step('stuck', current);
      next = yield* hunt(grid, visited);
      const neighbour = random.neighbour(grid, next, visited.has);
      maze.link(next, neighbour);
      yield step('join', next, neighbour).link().makeCurrent();
    }
    visited.add(next);
    current = next;
  }
}

// Finds the first unvisited cell with a visited neighbour.
function* hunt(grid: Grid, visited: CellSet): Steps<Cell> {
  // The rows above the first unvisited cell are finished.
  for (let row = grid.row(visited.firstMissing); row < grid.rows; row++) {
    const first = grid.firstInRow(row);
    const end = grid.firstInRow(row + 1);
    for (let cell = first; cell < end; cell++) {
      if (!visited.has(cell) && grid.someNeighbour(cell, visited.has)) {
        yield step('found', first).scan(cell - first + 1);
        return cell;
      }
    }
    yield step('scan', first).scan(end - first);
  }
  return NO_CELL;
}
