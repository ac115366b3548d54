import type { Cell, Direction } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { isTree } from '../maze/measures';
import { step, type Steps } from '../maze/step';
import type { Explanation, Scene } from './algorithm';
import { bfs } from './solvers/bfs';
import { walkBack } from './solvers/walk-back';
import { counted, listed, numeral } from './words';

export function* twoFloods(
  maze: Maze,
  root: Cell,
  order: readonly Direction[],
  farthest = farthestCells,
): Steps<Cell[]> {
  const everywhere = { goals: [], order, stopAtGoal: false };

  yield step.phase('find-a');
  const fromRoot = yield* bfs(maze, { start: root, ...everywhere });
  const [a, ...tiedWithA] = farthest(fromRoot.distance);
  yield step.markA('a', a, 1 + tiedWithA.length);

  yield step.phase('find-b');
  const fromA = yield* bfs(maze, { start: a, ...everywhere });
  const [b, ...tiedWithB] = farthest(fromA.distance);
  yield step.markB('b', b, 1 + tiedWithB.length);

  yield step.phase('longest');
  const path = yield* walkBack(maze, { ...fromA, goal: b }, order);
  yield step.finish('length', path.length - 1);
  return path;
}

/** Lowest numbered first. */
export function farthestCells(distance: Int32Array): Cell[] {
  let farthest = [0];
  for (let cell = 1; cell < distance.length; cell++) {
    if (distance[cell] > distance[farthest[0]]) farthest = [cell];
    else if (distance[cell] === distance[farthest[0]]) farthest.push(cell);
  }
  return farthest;
}

export const diameter: Explanation = {
  id: 'diameter',
  name: 'Two floods',
  about:
    'The diameter is the longest of all shortest routes. Without loops, two floods are sure to find it.',
  pseudocode: [
    ['flood from the root', 'find-a'],
    ['A = a farthest cell', 'a'],
    ['flood from A', 'find-b'],
    ['B = a farthest cell', 'b'],
    ['walk back from B to A', 'longest'],
    ['if no loops, its length is the diameter', 'length'],
  ],
  sentences: {
    a: (scene) => farthestSentence(scene, 'A'),
    b: (scene) => farthestSentence(scene, 'B'),
    length: ({ step, board, findings, name }) => {
      const { measures, exactDiameter } = findings;
      const ends = `From A (${name(board.path.last)}) to B (${name(board.path.at(0))}) is ${counted(step.value, 'move')}`;
      if (!measures || isTree(measures))
        return `${ends}: with no loops, that is the diameter, and no path is longer.`;
      const why = measures.loops > 0 ? 'loops' : 'islands';
      const check =
        typeof exactDiameter === 'number'
          ? `The exact diameter is ${numeral(exactDiameter)}${exactDiameter === step.value ? ' too' : ''}.`
          : 'This maze is too large to find the exact diameter.';
      return `${ends}: with ${why}, that is only a lower bound. ${check}`;
    },
  },
  ties: ({ step, board }) =>
    step.line === 'a' || step.line === 'b'
      ? farthestCells(board.distance).slice(1)
      : [],
};

function farthestSentence(scene: Scene, letter: string): string {
  const { step, board, cell, origin } = scene;
  const moves = counted(board.distance[step.cell], 'move');
  const tied =
    step.value > 3
      ? counted(step.value, 'cell')
      : listed(farthestCells(board.distance).map(scene.name));
  return step.value === 1
    ? `The farthest cell from ${origin} is ${cell}, ${moves} away, so we call it ${letter}.`
    : `A tie: ${tied} are farthest from ${origin}, ${moves} away, so the first in reading order, ${cell}, becomes ${letter}.`;
}
