import { maskWhere } from '../../src/maze/mask';
import { Random } from '../../src/graph/random';
import { applyChanges, DEFAULT_SETUP } from '../../src/run/setup';
import { anySeed, fc } from './runs';

const anyWholePlot = fc.oneof(
  fc.record({
    shape: fc.constantFrom('square', 'hex', 'triangle'),
    rows: fc.integer({ min: 1, max: 6 }),
    cols: fc.integer({ min: 2, max: 7 }),
  }),
  fc.record({ shape: fc.constant('polar'), rows: fc.integer({ min: 1, max: 5 }), cols: fc.constant(11) }),
);

/** A setup of any shape. Half of those that can have a mask have the largest piece of a random one. */
export const anyShapedSetup = fc
  .tuple(anyWholePlot, anySeed, fc.constantFrom(0, 25))
  .map(([plot, seed, percentOut]) => {
    const random = new Random(seed);
    return applyChanges(DEFAULT_SETUP, {
      ...plot,
      seed,
      mask: maskWhere(plot, () => random.below(100) < percentOut),
    });
  });
