import type { Annotations } from '../../../../drawing/annotations';
import { NO_CELL, type Cell } from '../../../../graph/graph';
import { cellsOf, isGraph, rowAndColOf } from '../../../../maze/maze-or-graph';
import { annotate } from '../../annotate';
import type { Paint } from '../../paints';
import type { Problem } from '../../problem';
import type { Variable } from '../../variables';
import type { Scene } from './scene';

/** The variables' marks, and the grid's own symbols wherever nothing is written over them. */
export function annotateScene(
  { reader, drawing }: Scene,
  variables: readonly Variable[],
  paintOf: (variable: Variable) => Paint,
): Annotations {
  const marks = annotate(reader, variables, paintOf);
  for (const [cell, symbol] of drawing?.symbols ?? [])
    if (!marks.labels.has(cell)) marks.labels.set(cell, symbol);
  // A tag such as "r, c" on the current cell would only hide its neighbour.
  const tags = marks.names.get(marks.current)?.filter((name) => !name.includes(', ')) ?? [];
  if (tags.length > 0) marks.names.set(marks.current, tags);
  else marks.names.delete(marks.current);
  return marks;
}

/** The cell of the picture that has the same name as one of a problem, or NO_CELL. */
export function sameCell({ reader: { grid } }: Scene, { maze }: Problem, cell: Cell): Cell {
  if (isGraph(grid)) return grid.cellNamed(maze.nameOf(cell));
  const [row, col] = rowAndColOf(cellsOf(maze), cell);
  return row < grid.rows && col < grid.cols ? row * grid.cols + col : NO_CELL;
}
