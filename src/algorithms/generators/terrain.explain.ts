import { GROUNDS } from '../../maze/terrain';
import type { MazeGenerator } from '../algorithm';
import { SQUARES_OR_HEXAGONS } from '../needs';
import { layTerrain } from './terrain';

export const terrain: MazeGenerator = {
  id: 'terrain',
  name: 'Terrain',
  about: `Makes an open field with no walls. Entering grass costs ${GROUNDS.grass}, forest ${GROUNDS.forest} and water ${GROUNDS.water}.`,
  needs: SQUARES_OR_HEXAGONS,
  carve: layTerrain,
  pseudocode: [
    ['open every wall; all is grass', 'open'],
    ['for each cell', 'carved'],
    ['  height = smooth noise at the cell'],
    ['  if height is low, it is water', 'water'],
    ['  if height is high, it is forest', 'forest'],
  ],
  sentences: {
    open: () =>
      `The field begins with no walls, and all grass, which costs ${GROUNDS.grass} to enter.`,
    water: ({ step, cell }) =>
      `Cell ${cell} lies low, so it is water, and costs ${step.value} to enter.`,
    forest: ({ step, cell }) =>
      `Cell ${cell} lies high, so it is forest, and costs ${step.value} to enter.`,
    carved: () =>
      `The field is ready. The cost of a move depends on the cell that it enters: ${GROUNDS.grass} for grass, ${GROUNDS.forest} for forest and ${GROUNDS.water} for water.`,
  },
};
