import type { Annotations } from '../../../../drawing/annotations';
import type { Marker } from '../../../../drawing/picture';
import { NO_CELL, type Cell } from '../../../../graph/graph';
import { cellsOf, isGraph, rowAndColOf } from '../../../../maze/maze-or-graph';
import { annotate } from '../../annotate';
import type { Paint } from '../../paints';
import type { Problem } from '../../problem';
import type { Variable } from '../../variables';
import type { Act, Scene } from './scene';

/** The variables' marks, and the grid's own symbols wherever nothing is written over them. */
export function annotateScene(
  { reader, drawing }: Scene,
  variables: readonly Variable[],
  paintOf: (variable: Variable) => Paint,
): Annotations {
  const marks = annotate(reader, variables, paintOf);
  marks.tiles = drawing?.symbols;
  // A tag such as "r, c" on the current cell would only hide its neighbour.
  const tags = marks.names.get(marks.current)?.filter((name) => !name.includes(', ')) ?? [];
  if (tags.length > 0) marks.names.set(marks.current, tags);
  else marks.names.delete(marks.current);
  return marks;
}

/** The start and the goal: as the variables are painted, or else as they were when the search began, or as the grid marks them. */
export function markersOf(
  act: Act,
  variables: readonly Variable[],
  paintOf: (variable: Variable) => Paint,
): Marker[] {
  return (['start', 'goal'] as const).flatMap((role) => {
    const painted = variables.filter((variable) => paintOf(variable) === role);
    const chosen = painted.find(({ paints }) => paints[0] !== role) ?? painted[0];
    const isTurnedOff = variables.some(({ paints }) => paints[0] === role);
    const cells = chosen || isTurnedOff ? [chosen?.cell] : [act[role], act.scene.drawing?.[role]];
    const cell = cells.find((each) => each !== undefined && each !== NO_CELL);
    return cell === undefined ? [] : [{ role, cell }];
  });
}

/** The cell of the picture that has the same name as one of a problem, or NO_CELL. */
export function sameCell({ reader: { grid } }: Scene, { maze }: Problem, cell: Cell): Cell {
  if (isGraph(grid)) return grid.cellNamed(maze.nameOf(cell));
  const [row, col] = rowAndColOf(cellsOf(maze), cell);
  return row < grid.rows && col < grid.cols ? row * grid.cols + col : NO_CELL;
}
