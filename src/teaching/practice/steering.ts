import { least } from 'd3-array';
import type { EdgeTieBreaker } from '../../graph/collections/edge-queue';
import type { Cell, TieBreaker } from '../../graph/graph';
import type { WeightedEdge } from '../../graph/named-graph';

/** A cell that the learner chose, and the cell that was current when they did. For an edge, its two ends. */
export interface PickedCell {
  from: Cell;
  cell: Cell;
}

/** The picked cells first, in the order in which they were picked. */
function preferring(cells: readonly Cell[], picks: readonly PickedCell[]): Cell[] {
  const picked = picks.map(({ cell }) => cell).filter((cell) => cells.includes(cell));
  return [...new Set([...picked, ...cells])];
}

/** Reorders a cell's neighbours, so that the algorithm moves to the learner's pick. */
export function steeringMoves(picks: readonly PickedCell[]): (cells: Cell[], from: Cell) => Cell[] {
  return (cells, from) => {
    const picksHere = picks.filter((pick) => pick.from === from);
    return preferring(cells, picksHere);
  };
}

/** Breaks ties in favour of the learner's picks, and leaves the order of neighbours alone. */
export function steeringTies(picks: readonly PickedCell[]): TieBreaker {
  return (tied) => preferring(tied, picks)[0];
}

/** Breaks ties among two-way edges in favour of the learner's picks. */
export function steeringEdges(picks: readonly PickedCell[]): EdgeTieBreaker {
  const keyOf = (one: Cell, other: Cell): string => (one < other ? `${one} ${other}` : `${other} ${one}`);
  const ranks = new Map(picks.map(({ from, cell }, rank) => [keyOf(from, cell), rank] as const).reverse());
  return (tied) => least(tied, ([from, to]) => ranks.get(keyOf(from, to)) ?? Infinity) ?? tied[0];
}

/** Whether a two-way edge has these ends. */
export function joins([from, to]: WeightedEdge, one: Cell, other: Cell): boolean {
  return (from === one && to === other) || (from === other && to === one);
}
