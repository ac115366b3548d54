import { counted, figure, listed } from '../../algorithms/words';
import { DIRECTION_NAMES, DIRECTIONS, type Cell } from '../../maze/grid';
import { cellName } from '../../maze/places';
import { UNREACHED } from '../../maze/step';

import type { Frame } from '../../timeline/cursor';

export function describeMaze({ timeline, span }: Frame): string {
  const { rows, cols } = timeline.plan.grid;
  return `Maze of ${counted(rows, 'row')} and ${counted(cols, 'column')}, in the phase ${span.title}`;
}

/** A cell's name and its distance, or while there are no distances its exits. */
export function describeCell({ board, span }: Frame, cell: Cell): string {
  const name = cellName(board.maze.grid, cell);
  if (board.maze.isBlocked(cell)) return `${name}: blocked`;
  const distance = board.distanceOf(cell);
  const { numbers } = span.algorithm;
  const origin = board.isFromGoal(cell) ? 'the goal' : span.origin;
  if (distance !== UNREACHED)
    return numbers
      ? `${name}: reached at ${numbers} ${figure(distance)}`
      : `${name}: ${counted(distance, 'move')} from ${origin}`;
  if (board.hasDistances) return `${name}: not reached`;
  const exits = DIRECTIONS.filter((way) => board.maze.isOpen(cell, way)).map((way) => DIRECTION_NAMES[way]);
  return `${name}: ${exits.length > 0 ? `open to the ${listed(exits)}` : 'every wall is up'}`;
}
