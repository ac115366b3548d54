/** What is measured of each maze in a survey. The keys are the names in links. */
export const TRAITS = {
  'dead-ends': {
    name: 'Dead ends',
    unit: 'cells',
    about: 'Cells with one way out.',
  },
  junctions: {
    name: 'Junctions',
    unit: 'cells',
    about: 'Cells with three or more ways out.',
  },
  straightness: {
    name: 'Straightness',
    unit: '%',
    about:
      'Of the cells with two ways out, the share where the passage goes straight on. With triangles it is always 0.',
  },
  solution: {
    name: 'Solution length',
    unit: 'moves',
    about: 'The number of moves in the route from the top left to the bottom right.',
  },
  diameter: {
    name: 'Diameter',
    unit: 'moves',
    about: 'The number of moves in the longest route between any two cells.',
  },
  steps: {
    name: 'Steps',
    unit: 'steps',
    about: 'The number of steps that carving takes on the timeline in Explore.',
  },
  examined: {
    name: 'Cells examined',
    unit: 'cells',
    about: 'How many times the generator visited or scanned a cell.',
  },
  memory: {
    name: 'Peak memory',
    unit: 'entries',
    about: 'The most that the generator’s stack, queue or list held at once.',
  },
};

export type Trait = keyof typeof TRAITS;
export const TRAIT_IDS = Object.keys(TRAITS) as Trait[];

export function traitTitle(trait: Trait): string {
  const { name, unit } = TRAITS[trait];
  return name.toLowerCase() === unit ? name : `${name} (${unit})`;
}
