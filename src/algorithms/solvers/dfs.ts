import { CellMap } from '../../graph/collections/cell-map';
import { CellSet } from '../../graph/collections/cell-set';
import { Stack } from '../../graph/collections/stack';
import { NO_CELL } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Search, Trail } from '../algorithm';
import { step, type Steps } from '../step';

export function* dfs(
  maze: Maze,
  { start, isGoal, choose }: Search,
): Steps<Trail> {
  const visited = new CellSet(maze.grid);
  const cameFrom = new CellMap(maze.grid);
  // The stack is always the path from the start to the current cell.
  const stack = new Stack();

  visited.add(start);
  stack.push(start);
  yield step.descend('begin', start, NO_CELL, 0);

  while (!stack.isEmpty) {
    const current = stack.top;
    if (isGoal(current)) {
      yield step.note('arrive', current);
      return { goal: current, cameFrom };
    }

    // One neighbour at a time: the others wait until we are back.
    const next = choose.exits(maze, current).find(visited.lacks);
    if (next !== undefined) {
      visited.add(next);
      cameFrom.set(next, current);
      stack.push(next);
      yield step.descend('deeper', next, current, stack.size - 1);
    } else {
      stack.pop();
      yield step.backtrack('backtrack', current);
    }
  }

  yield step.finish('empty');
  return { goal: NO_CELL, cameFrom };
}
