import { Queue } from '../../graph/collections/queue';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Search, Trail } from '../algorithm';
import { lookingOver } from '../remains';
import { pausing, step, type Steps } from '../step';

export function* fillDeadEnds(
  maze: Maze,
  { start, goals }: Search,
): Steps<Trail> {
  const { grid } = maze;
  const remaining = maze.draft();
  const canFill = (cell: Cell): boolean =>
    remaining.isDeadEnd(cell) && cell !== start && !goals.has(cell);
  const queue = new Queue();
  yield step.note('begin', start);

  for (let row = 0; row < grid.rows; row++) {
    const first = grid.firstInRow(row);
    const end = grid.firstInRow(row + 1);
    if (first < end) yield step.scan('look', first, end - first);
    for (let cell = first; cell < end; cell++) {
      if (!canFill(cell)) continue;
      queue.add(cell);
      yield step.enlist('spot', cell);
    }
  }

  while (!queue.isEmpty) {
    const current = queue.take();
    const [next] = remaining.exits(current);
    remaining.block(current);
    yield step.fill('fill', current);
    if (next !== undefined && canFill(next)) {
      queue.add(next);
      yield step.enlist('expose', next);
    }
  }

  // Filling never cuts a route, but it leaves loops, so flood what remains.
  const { loops, flooded, goal, cameFrom } = yield* pausing(
    lookingOver(remaining, start, goals),
  );
  if (loops > 0) {
    yield step.finish('stuck', loops);
    for (const cell of flooded) {
      yield step.move('flood', cell);
      if (cell === goal) break;
    }
  }
  if (goal === NO_CELL) yield step.finish('apart');
  else yield step.finish('left', loops);
  return { goal, cameFrom };
}
