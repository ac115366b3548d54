import type { Cell } from '../../maze/grid';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';
import { counted } from '../words';

type Chamber = { corner: Cell; rows: number; cols: number };

function* divide(maze: MazeDraft, random: Random): Steps {
  const { grid } = maze;
  const stack: Chamber[] = [];
  maze.openAll();
  yield step.clear('clear');
  let parts = [{ corner: 0, rows: grid.rows, cols: grid.cols }];

  for (;;) {
    for (const part of parts) {
      // A corridor has no loop left in it.
      if (part.rows === 1 || part.cols === 1) continue;
      stack.push(part);
      yield step.enlist('push', part.corner);
    }
    const chamber = stack.pop();
    if (!chamber) return;
    const { corner, rows, cols } = chamber;
    const farCorner = corner + (rows - 1) * grid.cols + cols - 1;
    yield step.chamber('take', corner, farCorner);

    const isLevel = rows === cols ? random.coin() : rows > cols;
    const [across, along] = isLevel ? [grid.cols, 1] : [1, grid.cols];
    const [depth, length] = isLevel ? [rows, cols] : [cols, rows];
    const near = 1 + random.below(depth - 1);
    const beyond = corner + near * across;
    maze.buildWall(beyond - across, beyond, length);
    yield step.wall('wall', beyond - across, beyond, length);

    const door = beyond + random.below(length) * along;
    maze.link(door, door - across);
    yield step.carve('door', door, door - across);

    const side = isLevel ? 'rows' : 'cols';
    parts = [
      { ...chamber, corner: beyond, [side]: depth - near },
      { ...chamber, [side]: near },
    ];
  }
}

export const division: MazeGenerator = {
  id: 'division',
  name: 'Recursive Division',
  about:
    'Begin with no walls, and add them: split a chamber with a wall that has one door, then split both halves.',
  carve: divide,
  list: {
    name: 'Stack',
    ends: 'chambers, by top left cell',
    member: 'a waiting chamber',
  },
  pseudocode: [
    ['remove every inner wall', 'clear'],
    ['push each part wider than a corridor', 'push'],
    ['while the stack is not empty'],
    ['  pop a chamber', 'take'],
    ['  wall it, parallel to its shorter side', 'wall'],
    ['  open one door in that wall', 'door'],
    ['  push its parts in the same way'],
  ],
  sentences: {
    clear: () => 'Every inner wall is removed, which leaves one open chamber.',
    push: ({ cell }) =>
      `The chamber whose top left cell is ${cell} is wide enough to walk a loop in, so it goes on the stack.`,
    take: ({ step, cell, name }) =>
      `The chamber from ${cell} to ${name(step.value)} comes off the stack, to be divided.`,
    wall: ({ step, cell, other }) =>
      `A wall ${counted(step.value, 'cell')} long, beginning between ${cell} and ${other}, cuts the chamber in two.`,
    door: ({ cell, other }) =>
      `One door opens, between ${other} and ${cell}: it keeps the halves joined, and a second would make a loop.`,
  },
  moments: { division: ({ step }) => step.line === 'door' },
};
