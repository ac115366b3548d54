import { pictureOf, withMarkers, type Picture } from '../../drawing/picture';
import type { Frame } from '../../run/cursor';
import type { Stop } from './lesson';

/** A frame as a stop shows it. A start and a goal would only distract while the maze is being made. */
export function stopPicture(stop: Pick<Stop, 'view' | 'hide'>, frame: Frame, pointed?: number): Picture {
  const isBeingMade = frame.span.subject === 'maze';
  return withMarkers(
    {
      ...pictureOf(frame, stop.view, pointed),
      keepsRouteNumbers: true,
      isWalledIn: stop.hide.includes('doorways'),
    },
    ({ role }) => !isBeingMade && !stop.hide.some((hidden) => hidden === role),
  );
}
