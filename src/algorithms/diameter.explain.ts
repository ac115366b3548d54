import { farthestCells, isTree } from '../maze/measures';
import type { Explanation, Scene } from './explanation';
import type { Terms } from './terms';
import { counted, listed, numeral } from './words';

export const diameterIn = ({ a, b, cell }: Terms): Explanation => ({
  id: 'diameter',
  name: 'Two floods',
  about:
    'The diameter is the longest of all shortest routes. Without loops, two floods are sure to find it.',
  pseudocode: [
    ['flood from root', 'find-a'],
    [`${a} = a farthest ${cell}`, 'a'],
    [`flood from ${a}`, 'find-b'],
    [`${b} = a farthest ${cell}`, 'b'],
    [`path = walk back from ${b} to ${a}`, 'longest'],
    ['with no loops, path is a longest one', 'length'],
  ],
  sentences: {
    a: (scene) => farthestSentence(scene, a),
    b: (scene) => farthestSentence(scene, b),
    length: ({
      step,
      board,
      findings: { measures, exactDiameter },
      name,
      terms,
    }) => {
      const span = `From ${a} (${name(board.path.last)}) to ${b} (${name(board.path.at(0))}) is ${counted(step.value, 'move')}`;
      if (!measures || isTree(measures))
        return `${span}: with no loops, that is the diameter, and no path is longer.`;
      const bound =
        measures.loops > 0
          ? `${span}: with loops, that is only a lower bound.`
          : `${span}: with islands, that is only a lower bound.`;
      if (typeof exactDiameter !== 'number')
        return `${bound} This ${terms.maze} is too large to find the exact diameter.`;
      return exactDiameter === step.value
        ? `${bound} The exact diameter is ${numeral(exactDiameter)} too.`
        : `${bound} The exact diameter is ${numeral(exactDiameter)}.`;
    },
  },
  ties: ({ step, board }) =>
    step.line === 'a' || step.line === 'b'
      ? farthestCells(board.distance).slice(1)
      : [],
});

function farthestSentence(scene: Scene, letter: string): string {
  const { step, board, cell, origin, terms } = scene;
  const moves = counted(board.distance[step.cell], 'move');
  const tied =
    step.value > 3
      ? counted(step.value, terms.cell)
      : listed(farthestCells(board.distance).map(scene.name));
  return step.value === 1
    ? `The farthest ${terms.cell} from ${origin} is ${cell}, ${moves} away, so we call it ${letter}.`
    : `A tie: ${tied} are farthest from ${origin}, ${moves} away, so the first in reading order, ${cell}, becomes ${letter}.`;
}
