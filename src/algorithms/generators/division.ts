import { Stack } from '../../graph/collections/stack';
import { Chamber } from '../../maze/chamber';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import type { SquareGrid } from '../../maze/square-grid';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft<SquareGrid>, random: Random): Steps {
  const stack = new Stack<Chamber>();

  maze.openAll();
  yield step.clear('clear');
  let parts = [new Chamber(maze.grid)];

  while (true) {
    for (const part of parts) {
      // A corridor has no loop left in it.
      if (part.isCorridor) continue;
      stack.push(part);
      yield step.enlist('push', part.topLeft);
    }
    if (stack.isEmpty) return;

    const chamber = stack.pop();
    yield step.chamber('take', chamber.topLeft, chamber.bottomRight);

    const { rows, cols } = chamber;
    const isTall = rows === cols ? random.coin() : rows > cols;
    const { wall, near, far } = isTall
      ? chamber.cutAcross(1 + random.below(rows - 1))
      : chamber.cutDown(1 + random.below(cols - 1));
    for (const [cell, neighbour] of wall) maze.unlink(cell, neighbour);
    yield step.wall('wall', ...wall[0], wall.length);

    const [doorstep, beyond] = random.pick(wall);
    maze.link(doorstep, beyond);
    yield step.carve('door', beyond, doorstep);

    parts = [far, near];
  }
}
