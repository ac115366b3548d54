import { ok } from 'node:assert';
import { GENERATORS, SOLVERS } from '../../src/algorithms/catalogue';
import { isTree, measure } from '../../src/graph/measures';
import { makeMaze } from '../../src/run/making';
import { DEFAULT_SETUP } from '../../src/run/setup';
import { heldBytes, inTurn, recordCarving, recordSolving, report } from './measuring';

/** 22,500 cells and ten times that. Much larger, and Aldous-Broder would reach the step limit. */
const SIDES = [150, 474];

/** Work that grows faster than the cells, by the algorithm's nature, is counted by its own unit. */
const UNITS = {
  'aldous-broder': ({ length }) => length,
  wilson: ({ length }) => length,
  'hunt-and-kill': ({ spans }) => spans[0].counts.examined,
};

function scale(id, record, check) {
  const [small, large] = inTurn(...SIDES.map((side) => ({ run: () => record(side), check })));
  const [few, many] = SIDES.map((side) => {
    const before = heldBytes();
    const timeline = record(side);
    return { bytes: heldBytes() - before, units: UNITS[id]?.(timeline) ?? side * side, timeline };
  });
  const perTenfold = 10 / (many.units / few.units);
  const [time, memory] = [(large / small) * perTenfold, (many.bytes / few.bytes) * perTenfold];
  report(id, `time ${time.toFixed(1)}x, memory ${memory.toFixed(1)}x`, Math.max(time, memory), 15);
}

export function benchScaling() {
  for (const { id } of GENERATORS) {
    scale(
      id,
      (side) => recordCarving({ generator: id, rows: side, cols: side }),
      ({ findings }) => ok(isTree(measure(findings.maze))),
    );
  }
  // With the goal sealed off, a search must do all its work, however lucky it would have been.
  const mazes = new Map(
    SIDES.map((side) => {
      const maze = makeMaze({ ...DEFAULT_SETUP, generator: 'kruskal', rows: side, cols: side }).draft();
      const last = side * side - 1;
      maze.link(last - 1, last - 1 - side);
      maze.link(last - side, last - 1 - side);
      maze.block(last);
      return [side, maze.finish()];
    }),
  );
  const whole = new Map(
    SIDES.map((side) => [side, makeMaze({ ...DEFAULT_SETUP, generator: 'kruskal', rows: side, cols: side })]),
  );
  for (const { id } of SOLVERS) {
    // That one would stop at once, with a flood that has nowhere to go.
    const isSealed = id !== 'bidirectional';
    scale(
      id,
      (side) => recordSolving((isSealed ? mazes : whole).get(side), id),
      ({ findings }) => ok((findings.route === null) === isSealed),
    );
  }
}
