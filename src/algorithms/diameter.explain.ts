import { farthestCells, isTree } from '../maze/measures';
import type { Explanation, Scene } from './explanation';
import { counted, listed, numeral } from './words';

export const diameter: Explanation = {
  id: 'diameter',
  name: 'Two floods',
  about:
    'The diameter is the longest of all shortest routes. Without loops, two floods are sure to find it.',
  pseudocode: [
    ['flood from root', 'find-a'],
    ['A = a farthest cell', 'a'],
    ['flood from A', 'find-b'],
    ['B = a farthest cell', 'b'],
    ['path = walk back from B to A', 'longest'],
    ['with no loops, path is a longest one', 'length'],
  ],
  sentences: {
    a: (scene) => farthestSentence(scene, 'A'),
    b: (scene) => farthestSentence(scene, 'B'),
    length: ({ step, board, findings: { measures, exactDiameter }, name }) => {
      const [a, b, moves] = [
        name(board.path.last),
        name(board.path.at(0)),
        counted(step.value, 'move'),
      ];
      if (!measures || isTree(measures))
        return `From A (${a}) to B (${b}) is ${moves}: with no loops, that is the diameter, and no path is longer.`;
      const bound =
        measures.loops > 0
          ? `From A (${a}) to B (${b}) is ${moves}: with loops, that is only a lower bound.`
          : `From A (${a}) to B (${b}) is ${moves}: with islands, that is only a lower bound.`;
      if (typeof exactDiameter !== 'number')
        return `${bound} This maze is too large to find the exact diameter.`;
      return exactDiameter === step.value
        ? `${bound} The exact diameter is ${numeral(exactDiameter)} too.`
        : `${bound} The exact diameter is ${numeral(exactDiameter)}.`;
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
