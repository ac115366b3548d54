import { CellSet } from '../../graph/collections/cell-set';
import { Stack } from '../../graph/collections/stack';
import { NO_CELL } from '../../graph/graph';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const visited = new CellSet(grid.size);
  // The stack is the route to the current cell. Steps call it the list.
  const stack = new Stack();

  const first = random.cell(grid);
  visited.add(first);
  stack.push(first);
  yield step('begin', first).mark('carved').addToList().makeCurrent();

  while (!stack.isEmpty) {
    const current = stack.top;
    const next = random.neighbourNotIn(visited, grid, current);
    if (next !== NO_CELL) {
      maze.link(current, next);
      visited.add(next);
      stack.push(next);
      yield step('carve', next, current).link().addToList().makeCurrent();
    } else {
      // A dead end, so go back one cell.
      stack.pop();
      yield step('backtrack', current).popList();
    }
  }
}
