import { ok } from 'node:assert';
import { GENERATORS, SEARCHES, TREE_SOLVERS } from '../../src/algorithms/catalogue';
import { makeMaze } from '../../src/run/make-maze';
import { race, rounds } from './measuring';
import { carvingSetup, isPerfect, recordCarving, recordSolving, recordTree } from './recording';
import { judged, printHeader, printRow, times } from './table';

/** 22,500 cells and ten times that. Much larger, and Aldous-Broder would reach the step limit. */
const SIDES = [150, 474];
const TARGET = 15;

/** Work that grows faster than the cells, by the algorithm's nature, is counted by its own unit. */
const UNITS = {
  'aldous-broder': ({ length }) => length,
  wilson: ({ length }) => length,
  'hunt-and-kill': ({ spans }) => spans[0].counts.examined,
};

function heldBytes() {
  // Twice, since the first only queues dead buffers to be freed.
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function scale(id, record, check) {
  const contestants = SIDES.map((side) => ({ run: () => record(side), check }));
  const [smallTime, largeTime] = await race(contestants, rounds(5));
  const [small, large] = SIDES.map((side) => {
    const before = heldBytes();
    const timeline = record(side);
    // The timeline is given back so that it is still held while the next one is weighed.
    return { bytes: heldBytes() - before, units: UNITS[id]?.(timeline) ?? side * side, timeline };
  });
  const perTenfold = 10 / (large.units / small.units);
  const growths = [largeTime / smallTime, large.bytes / small.bytes];
  printRow(id, ...growths.map((growth) => judged(growth * perTenfold, TARGET, times)));
}

/** With the goal sealed off, a search must do all its work, however lucky it would have been. */
function withGoalSealed(maze) {
  const draft = maze.draft();
  const { cols, size } = maze.grid;
  const goal = size - 1;
  draft.link(goal - 1, goal - 1 - cols);
  draft.link(goal - cols, goal - 1 - cols);
  draft.block(goal);
  return draft.finish();
}

export async function benchScaling() {
  printHeader('Algorithm', `Time (target ${TARGET}x)`, `Memory (target ${TARGET}x)`);
  for (const { id } of GENERATORS) {
    await scale(
      id,
      (side) => recordCarving(id, side),
      ({ findings }) => ok(isPerfect(findings.maze)),
    );
  }
  const whole = new Map(SIDES.map((side) => [side, makeMaze(carvingSetup('kruskal', side))]));
  const sealed = new Map(SIDES.map((side) => [side, withGoalSealed(whole.get(side))]));
  for (const { id } of SEARCHES) {
    // That one would stop at once, with a flood that has nowhere to go.
    const isSealed = id !== 'bidirectional';
    await scale(
      id,
      (side) => recordSolving((isSealed ? sealed : whole).get(side), id),
      ({ findings }) => ok((findings.route === null) === isSealed),
    );
  }
  const priced = new Map(
    SIDES.map((side) => [side, makeMaze({ ...carvingSetup('kruskal', side), braid: 100, costs: true })]),
  );
  for (const solver of TREE_SOLVERS) {
    await scale(
      solver.id,
      (side) => recordTree(priced.get(side), solver),
      ({ findings, plan }) => ok(findings.tree.length === plan.grid.size - 1),
    );
  }
}
