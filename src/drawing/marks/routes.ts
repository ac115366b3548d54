import type { Cell } from '../../graph/graph';
import type { Palette } from '../pens/palette';
import { pathColour, type Picture } from '../picture';

/** A walk through cells, to be drawn in a colour. */
export interface Route {
  cells: ArrayLike<Cell>;
  colour: string;
  isDotted?: boolean;
}

/** The lowest first. */
export function routesOf(picture: Picture, palette: Palette): Route[] {
  const { board, span } = picture.frame;
  return [
    { cells: span.algorithm.list?.isPath ? board.list.view() : [], colour: palette['waiting-edge'] },
    { cells: picture.best, colour: palette.start, isDotted: true },
    { cells: picture.annotations?.thread ?? [], colour: palette['waiting-edge'] },
    ...(picture.annotations?.lines ?? []).map((cells) => ({ cells, colour: palette.goal })),
    { cells: board.path.view(), colour: palette[pathColour(picture)] },
    { cells: picture.route, colour: palette.focus },
  ];
}
