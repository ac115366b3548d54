import { CellSet } from '../../graph/collections/cell-set';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import type { Topology } from '../../maze/topology';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const visited = new CellSet(grid);

  let current = random.cell(grid);
  visited.add(current);
  yield step.begin('begin', current);

  while (!visited.hasEveryCell) {
    let next = random.neighbour(grid, current, visited.lacks);
    if (next !== NO_CELL) {
      maze.link(current, next);
      yield step.carve('walk', next, current);
    } else {
      yield step.note('stuck', current);
      next = yield* hunt(grid, visited);
      const neighbour = random.neighbour(grid, next, visited.has);
      maze.link(next, neighbour);
      yield step.carve('join', next, neighbour);
    }
    visited.add(next);
    current = next;
  }
}

// Finds the first unvisited cell with a visited neighbour.
function* hunt(grid: Topology, visited: CellSet): Steps<Cell> {
  // The rows above the first unvisited cell are finished.
  for (let row = grid.row(visited.firstMissing); row < grid.rows; row++) {
    const first = grid.firstInRow(row);
    const end = grid.firstInRow(row + 1);
    for (let cell = first; cell < end; cell++) {
      if (visited.lacks(cell) && visited.touches(cell)) {
        yield step.scan('found', first, cell - first + 1);
        return cell;
      }
    }
    yield step.scan('scan', first, end - first);
  }
  return NO_CELL;
}
