import { CellList } from '../../maze/cell-list';
import { CellSet } from '../../maze/cell-set';
import { NO_CELL } from '../../maze/grid';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { step, type Steps } from '../../maze/step';
import type { MazeGenerator } from '../algorithm';
import { numeral } from '../words';

/** Picks a place in a list of this length. The oldest cell is at 0. */
type Choose = (length: number, random: Random) => number;

const newest: Choose = (length) => length - 1;
const oldest: Choose = () => 0;
const anyCell: Choose = (length, random) => random.below(length);
const mixed: Choose = (length, random) =>
  (random.coin() ? newest : anyCell)(length, random);

function* carve(maze: MazeDraft, random: Random, choose: Choose): Steps {
  const { grid } = maze;
  const visited = new CellSet(grid);
  const active = new CellList();
  const first = random.below(grid.size);
  visited.add(first);
  active.push(first);
  yield step.push('begin', first);

  while (active.length > 0) {
    const index = choose(active.length, random);
    const current = active.at(index);
    yield step.move('choose', current);
    const next = random.neighbour(grid, current, visited.lacks);
    if (next !== NO_CELL) {
      maze.link(current, next);
      visited.add(next);
      active.push(next);
      yield step.advance('carve', next, current);
    } else {
      active.removeAt(index);
      yield step.retire('retire', current, index);
    }
  }
}

export const growingTrees: MazeGenerator[] = [
  growingTree(
    'mix',
    mixed,
    'the newest or a random cell',
    'Mixing the two gives a mix of their textures.',
  ),
  growingTree(
    'newest',
    newest,
    'the newest cell',
    'That makes it the backtracker.',
  ),
  growingTree(
    'random',
    anyCell,
    'a random cell',
    'That gives a texture much like Prim’s.',
  ),
  growingTree(
    'oldest',
    oldest,
    'the oldest cell',
    'That makes long straight corridors.',
  ),
];

function growingTree(
  variant: string,
  choose: Choose,
  choice: string,
  effect: string,
): MazeGenerator {
  return {
    id: variant === 'mix' ? 'growing-tree' : `growing-tree-${variant}`,
    files: ['growing-tree'],
    name: `Growing Tree (${variant})`,
    variant,
    about: `Keep a list of active cells, and carve on from ${choice} in it. ${effect}`,
    carve: (maze, random) => carve(maze, random, choose),
    list: { name: 'List', ends: 'oldest → newest', member: 'active' },
    pseudocode: [
      ['list = [a random cell]', 'begin'],
      ['while the list is not empty'],
      [`  current = ${choice}`, 'choose'],
      ['  if current has an unvisited neighbour'],
      ['    carve to a random one, and list it', 'carve'],
      ['  else take current off the list', 'retire'],
    ],
    sentences: {
      begin: ({ cell }) =>
        `Carving begins at ${cell}, a cell picked at random, which is the first on the list.`,
      choose: ({ step, board, cell }) =>
        board.list.length === 1
          ? `Cell ${cell} is the only one on the list, so it is chosen.`
          : `Of the ${numeral(board.list.length)} on the list the rule takes ${cell}, ${variant !== 'mix' ? choice : step.cell === board.list.last ? 'the newest this time' : 'a random one this time'}.`,
      carve: ({ step, cell, other, heading }) =>
        `From ${other} we carve ${heading(step.other, step.cell)} into ${cell}, which was unvisited and joins the list.`,
      retire: ({ cell }) =>
        `Cell ${cell} has no unvisited neighbour, so it leaves the list for good.`,
    },
    moments: {
      'finished cell': ({ step }) => step.line === 'retire',
    },
  };
}
