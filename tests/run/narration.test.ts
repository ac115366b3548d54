import { expect, test } from 'vitest';
import { ownerOf } from '../../src/algorithms/algorithm';
import { narrate, tiedCells } from '../../src/run/narration';
import { sourceOf } from '../../src/ui/parts/panels/listed-lines';
import { pseudocodeOf } from '../../src/ui/parts/panels/pseudocode';
import { diameterOf, distancesFrom, greatest } from '../support/brute-force';
import { anySetup, fc, frameAtEndOf, framesOf, mazeOf, timelineOf } from '../support/runs';

test('every step has a sentence that fits, a line of pseudocode and a line of source', () => {
  const [sentences, checked] = [new Set(), new Set()];
  fc.assert(
    fc.property(anySetup, (setup) => {
      for (const frame of framesOf(timelineOf(setup))) {
        sentences.add(narrate(frame));
        const label = frame.step?.name;
        const key = `${frame.span.id} ${frame.span.algorithm.id} ${label}`;
        if (!label || label === 'carved' || checked.has(key)) continue;
        checked.add(key);
        const isLit = ({ labels }) => labels.includes(label);
        expect(pseudocodeOf(frame.span).some(isLit), key).toBe(true);
        expect(sourceOf(ownerOf(frame.span, label)).some(isLit), key).toBe(true);
      }
    }),
    { numRuns: 300 },
  );
  const isAmiss = (sentence) =>
    !/^[A-Z].{20,160}\.$/.test(sentence) || /undefined|NaN|-1| {2}| [,.]|\b1 (moves|cells)/.test(sentence);
  expect([...sentences].filter(isAmiss)).toEqual([]);
});

test('ties are pointed out exactly where they are', () => {
  let ties = 0;
  fc.assert(
    fc.property(anySetup, (setup) => {
      const timeline = timelineOf({ ...setup, solver: 'bfs' });
      const maze = mazeOf(setup);
      const fromStart = distancesFrom(maze, timeline.plan.start);
      const fromRoot = distancesFrom(maze, timeline.plan.root);
      for (const frame of framesOf(timeline)) {
        const { step, span } = frame;
        let equals;
        if (span.id === 'walk-back' && step.name === 'down') {
          equals = maze
            .neighbours(step.other)
            .filter((cell) => fromStart[cell] === fromStart[step.other] - 1);
        } else if (step?.name === 'a') {
          equals = [...fromRoot.keys()].filter((cell) => fromRoot[cell] === greatest(fromRoot));
        } else continue;
        expect(new Set([step.cell, ...tiedCells(frame)])).toEqual(new Set(equals));
        expect(narrate(frame).startsWith('A tie')).toBe(equals.length > 1);
        expect(narrate(frame)).toContain(maze.nameOf(step.cell));
        ties += equals.length - 1;
      }
    }),
  );
  expect(ties).toBeGreaterThan(10);
});

test('with loops the result is called a lower bound, beside the exact diameter where there is one', () => {
  const conclusion = (setup) => narrate(frameAtEndOf(timelineOf(setup), 'longest'));
  expect(conclusion({})).toContain(`${diameterOf(mazeOf({}))} moves: with no loops, that is the diameter`);
  expect(conclusion({ braid: 100 })).toContain(
    `only a lower bound. The exact diameter is ${diameterOf(mazeOf({ braid: 100 }))}`,
  );
  expect(conclusion({ braid: 100, rows: 101, cols: 100 })).toMatch(/lower bound\. This maze is too large/);
});
