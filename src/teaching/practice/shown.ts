import type { ListStyle } from '../../algorithms/explanation';
import { pictureOf, withMarkers, type Marker, type Picture } from '../../drawing/picture';
import { DEFAULT_VIEW } from '../../drawing/view';
import type { Cell } from '../../graph/graph';
import { Cursor, type Frame } from '../../run/cursor';
import type { Exercise } from './exercise';

/** Prim has a start, and Kruskal no marker. In a table task, the table names the start. */
function showsMarker({ task, frame }: Exercise, { role }: Marker): boolean {
  if (task.sheet === 'edges') return role === 'start' && frame.span.algorithm.growsFromStart === true;
  return !task.carves && !task.sheet;
}

function frameShown({ task, frame }: Exercise): Frame {
  // The edge of the last step would be lit, and would pass for the one that is asked about.
  if (task.sheet === 'edges') return { ...frame, step: undefined };
  // In a table task the graph stays unmarked, and only the table fills.
  return task.sheet ? new Cursor(frame.timeline).seek(0) : frame;
}

/** The maze as the learner sees it, with these rings besides the one that the turn asks about. */
export function pictureShown(exercise: Exercise, rings: NonNullable<Picture['rings']>): Picture {
  const { turn } = exercise;
  return {
    ...withMarkers(pictureOf(frameShown(exercise), DEFAULT_VIEW), (marker) => showsMarker(exercise, marker)),
    rings: turn?.ring === undefined ? rings : [{ cell: turn.ring, symbol: 'pointed' }, ...rings],
    ties: [],
    keepsRouteNumbers: true,
    wall: turn?.wall,
  };
}

/** The cells to ring for a move: the cell itself, or the ends of an edge. */
export function cellsOfMove(exercise: Exercise, move: number): Cell[] {
  if (exercise.turn?.wants === 'edge') return exercise.edges[move].slice(0, 2);
  return exercise.turn?.wants === 'cell' ? [move] : [];
}

/** The queue or stack that the learner sees. A heap's list is in order, which would give the answer away. */
export function listShown({ task, frame }: Exercise): ListStyle | undefined {
  const { algorithm, subject } = frame.span;
  return task.sheet || algorithm.rating || subject === 'diameter' ? undefined : algorithm.list;
}
