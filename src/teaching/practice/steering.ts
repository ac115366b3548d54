import { NO_CELL, type Cell } from '../../graph/graph';
import { Chooser } from '../../maze/chooser';

/** A cell that the learner chose, and the cell that was current when they did. */
export interface PickedCell {
  from: Cell;
  cell: Cell;
}

/** The picked cells first, in the order in which they were picked. */
function preferring(cells: readonly Cell[], picks: readonly PickedCell[]): Cell[] {
  const picked = picks.map(({ cell }) => cell).filter((cell) => cells.includes(cell));
  return [...new Set([...picked, ...cells])];
}

/** Steers the choice of a way on from a cell. */
export function steeringMoves(picks: readonly PickedCell[]): Chooser {
  return new Chooser(undefined, (cells, from) =>
    preferring(
      cells,
      picks.filter((pick) => pick.from === from),
    ),
  );
}

/** Steers the choice among cells that tie, and leaves the order of neighbours alone. */
export function steeringTies(picks: readonly PickedCell[]): Chooser {
  return new Chooser(undefined, (cells, from) => (from === NO_CELL ? preferring(cells, picks) : cells));
}
