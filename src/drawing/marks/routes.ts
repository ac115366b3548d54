// The routes and came-from arrows of a picture, which mazes and graphs both draw.
import { NO_CELL, type Cell } from '../../graph/graph';
import type { Pair } from '../../graph/named-graph';
import type { Palette } from '../pens/palette';
import { pathColour, type Picture } from '../picture';

export interface Route {
  cells: ArrayLike<Cell>;
  colour: string;
  isDotted?: boolean;
  /** Whether its cells are listed against the way that it is walked. */
  isBackwards?: boolean;
}

/** In drawing order. */
export function routesOf(picture: Picture, palette: Palette): Route[] {
  const { board, span } = picture.frame;
  return [
    { cells: span.algorithm.list?.isPath ? board.list.view() : [], colour: palette['waiting-edge'] },
    { cells: picture.walked ?? [], colour: palette.far },
    { cells: picture.best, colour: palette.start, isDotted: true },
    { cells: picture.annotations?.thread ?? [], colour: palette['waiting-edge'] },
    ...(picture.annotations?.lines ?? []).map((cells) => ({ cells, colour: palette.goal })),
    { cells: board.path.view(), colour: palette[pathColour(picture)], isBackwards: true },
    { cells: picture.route, colour: palette.focus, isBackwards: !board.isFromGoal(picture.pointed) },
  ];
}

/** Whether cells show where they came from: by an arrow in a maze, and by a thick edge in a graph. */
export function showsParents({ arrows, frame, annotations }: Picture): boolean {
  return annotations ? annotations.arrows.length > 0 : arrows && frame.board.hasDistances;
}

/** Each of these cells that came from another, with that other. */
export function parentsOf({ annotations, frame }: Picture, cells: readonly Cell[]): Pair[] {
  const pairs = annotations?.arrows ?? cells.map((cell): Pair => [cell, frame.board.parentOf(cell)]);
  return pairs.filter(([cell, parent]) => parent !== NO_CELL && parent !== cell);
}
