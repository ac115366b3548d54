// What carries over from one run of Explore to the next: the place on the timeline, and the zoom.
import { kindOf } from '../../../drawing/kinds';
import { MADE, READY, SOLVED, type Bookmark } from '../../../run/moments';
import { FLOOD_IDS } from '../../../run/phases';
import { gridOf, isTerrain, mazeSpecOf, type MazeSpec, type Setup } from '../../../run/setup';

/** Where to go after an edit: the longest path if that is showing, or else the route. */
export function bookmarkAfterEdit(before: Bookmark): Bookmark {
  const isOnDiameter = typeof before === 'object' && FLOOD_IDS.includes(before.phase);
  return isOnDiameter ? { phase: 'longest', offset: 'end' } : SOLVED;
}

/** A new maze is shown ready to search, unless the last one was at the end of a phase or was being carved. */
export function bookmarkInNewMaze(before: Bookmark, next: MazeSpec, phases: readonly string[]): Bookmark {
  const opening = phases.includes('solve') ? READY : MADE;
  if (typeof before !== 'object') return opening;
  const isCarving = before.phase === 'carve' && !isTerrain(next);
  return before.offset === 'end' || isCarving ? before : opening;
}

/** Whether a zoom, or a cell that is pointed at, would mean nothing in the new setup. */
export function isReshaped(before: Setup, after: Setup): boolean {
  const [one, other] = [gridOf(before), gridOf(after)];
  return (
    (['shape', 'mask', 'rows', 'cols'] as const).some(
      (key) => mazeSpecOf(after)[key] !== mazeSpecOf(before)[key],
    ) ||
    one.size !== other.size ||
    kindOf(one).editor !== kindOf(other).editor
  );
}
