import { Stack } from '../../graph/collections/stack';
import { Chamber } from '../../maze/chamber';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import type { SquareGrid } from '../../maze/square-grid';
import { step, type Steps } from '../step';

export function* carve(maze: MazeDraft<SquareGrid>, random: Random): Steps {
  const stack = new Stack<Chamber>();

  maze.openAll();
  yield step('clear').link();
  let parts = [new Chamber(maze.grid)];

  while (true) {
    for (const part of parts) {
      // A corridor has no loop left in it.
      if (part.isCorridor) continue;
      stack.push(part);
      yield step('push', part.topLeft).addToList();
    }
    if (stack.isEmpty) return;

    const chamber = stack.pop();
    const { topLeft, bottomRight, rows, cols } = chamber;
    yield step('take', topLeft)
      .takeFromList()
      .mark('chamber')
      .note(bottomRight);

    const isTall = rows === cols ? random.coin() : rows > cols;
    const { wall, near, far } = isTall
      ? chamber.cutAcross(1 + random.below(rows - 1))
      : chamber.cutDown(1 + random.below(cols - 1));
    for (const [cell, neighbour] of wall) maze.unlink(cell, neighbour);
    yield step('wall', ...wall[0]).unlink(wall.length);

    const [doorstep, beyond] = random.pick(wall);
    maze.link(doorstep, beyond);
    yield step('door', beyond, doorstep).link().makeCurrent();

    parts = [far, near];
  }
}
