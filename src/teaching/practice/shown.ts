import type { ListStyle } from '../../algorithms/explanation';
import { pictureOf, withMarkers, type Picture } from '../../drawing/picture';
import { DEFAULT_VIEW } from '../../drawing/view';
import { Cursor } from '../../run/cursor';
import type { Exercise } from './exercise';

/** The maze as the learner sees it, with these rings besides the one that the turn asks about. */
export function pictureShown({ task, frame, turn }: Exercise, rings: NonNullable<Picture['rings']>): Picture {
  // In a table task the graph stays unmarked, and only the table fills.
  const shown = task.sheet ? new Cursor(frame.timeline).seek(0) : frame;
  return {
    ...withMarkers(pictureOf(shown, DEFAULT_VIEW), () => !task.carves && !task.sheet),
    rings: turn?.ring === undefined ? rings : [{ cell: turn.ring, symbol: 'pointed' }, ...rings],
    ties: [],
    wall: turn?.wall,
  };
}

/** The queue or stack that the learner sees. A heap's list is in order, which would give the answer away. */
export function listShown({ task, frame }: Exercise): ListStyle | undefined {
  const { algorithm, subject } = frame.span;
  return task.sheet || algorithm.rating || subject === 'diameter' ? undefined : algorithm.list;
}
