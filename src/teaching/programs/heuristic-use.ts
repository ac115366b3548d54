// Tells A* from Dijkstra: whether a search uses a heuristic. Its routes cannot tell, but the cells that it asks about can.
import { trueCosts } from '../../algorithms/estimates';
import { counted } from '../../algorithms/words';
import type { Cell } from '../../graph/graph';
import { asMaze, cellsOf } from '../../maze/maze-or-graph';
import type { Fault } from './judge';
import type { Problem } from './problem';
import type { RunResult } from './protocol';

/** A run that gave a right answer. */
export interface RightRun {
  problem: Problem;
  result: RunResult;
}

/** A maze tells A* from Dijkstra if the estimate spares so many of its cells. */
const FEWEST_SKIPPED = 3;

interface Search extends RightRun {
  /** The cells that Dijkstra must ask about and A* need not. */
  skippable: number;
  isGuided: boolean;
  /** Whether it asked about every cell in an order of its own, as one does that first copies the maze. */
  isHidden: boolean;
}

/** Whether each cell that it asked about was a nearest one left to an end. That is Dijkstra, from either or both. */
function isNearestFirst(asked: readonly Cell[], inner: readonly Cell[], ends: number[][]): boolean {
  const left = new Set(inner);
  return asked.every(
    (cell) =>
      !left.delete(cell) || ends.some((costs) => [...left].every((other) => costs[other] >= costs[cell])),
  );
}

/** A program may search twice, to compare A* with Dijkstra. This gives all that it asked about, and then the shorter search. */
function searchesIn({ problem: { maze, start, goal }, result }: RightRun): Cell[][] {
  const named = (names: readonly string[] = []): Cell[] => names.map((name) => cellsOf(maze).cellNamed(name));
  const neighbourCalls = named(result.neighbourCalls);
  const again = neighbourCalls.lastIndexOf(start);
  const [fewer, more] = [neighbourCalls.slice(0, again), neighbourCalls.slice(again)].sort(
    (one, other) => one.length - other.length,
  );
  // One search may also ask about its start again. Of two, the shorter leads all the way, and lies within the other.
  const leadsOn = (cell: Cell, index: number): boolean =>
    index === 0 || maze.neighbours(cell).some((near) => fewer.slice(0, index).includes(near));
  const isOwnSearch =
    fewer[0] === start && [...fewer, goal].every(leadsOn) && fewer.every((cell) => more.includes(cell));
  return [named(result.asked), ...(result.hasUsedHeuristic && isOwnSearch ? [fewer] : [])];
}

function searchIn({ problem, result }: RightRun): Search {
  const { maze, start, goal } = problem;
  const { grid } = asMaze(maze);
  const fromStart = trueCosts(maze, [start]);
  const inner = [...grid.cells()].filter(
    (cell) => cell !== start && cell !== goal && fromStart[cell] < Infinity,
  );
  const nearer = inner.filter((cell) => fromStart[cell] < fromStart[goal]);
  const ends = [fromStart, trueCosts(maze, [goal])];
  const notDijkstra = searchesIn({ problem, result }).filter((asked) => !isNearestFirst(asked, inner, ends));
  return {
    problem,
    result,
    skippable: nearer.filter((cell) => fromStart[cell] + grid.movesApart(cell, goal) > fromStart[goal])
      .length,
    isGuided: notDijkstra.some((asked) => nearer.some((cell) => !asked.includes(cell))),
    isHidden: notDijkstra.some((asked) => inner.every((cell) => asked.includes(cell))),
  };
}

/**
 * The problems on which a heuristic would have saved work, if the program uses none. One that asks for an estimate or a
 * position has the benefit of the doubt. One that does not may read positions from the cells' names, but must show a gain.
 */
export function heuristicFailures(runs: readonly RightRun[]): { problem: Problem; fault: Fault }[] {
  // A program in another language is given the whole maze at once, so nothing shows.
  if (runs.some(({ result }) => result.hasUsedHeuristic === undefined)) return [];
  const searches = runs.map(searchIn).filter(({ skippable }) => skippable >= FEWEST_SKIPPED);
  const hasAsked = runs.some(({ result }) => result.hasUsedHeuristic);
  const countOf = (trait: 'isGuided' | 'isHidden'): number =>
    searches.filter((search) => search[trait]).length;
  const isMostly = (trait: 'isGuided' | 'isHidden'): boolean => 2 * countOf(trait) > searches.length;
  if (hasAsked ? countOf('isGuided') > 0 || isMostly('isHidden') : isMostly('isGuided')) return [];

  const why = hasAsked
    ? 'It takes cells as if there were no estimate, or with no gain from it.'
    : 'It never asks for `maze.estimate` or `maze.position`.';
  return searches.map(({ problem, skippable }) => ({
    problem,
    fault: {
      kind: 'no heuristic',
      message: `Its routes are cheapest ones, but it is not A\\*. ${why} Take the cell with the lowest cost so far plus estimate: here that spares ${counted(skippable, 'cell')} that Dijkstra must ask about.`,
    },
  }));
}
