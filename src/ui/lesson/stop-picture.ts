import type { Stop } from '../../lesson/lesson';
import type { Frame } from '../../timeline/cursor';
import { pictureOf, type Picture } from '../picture/picture';

/** A frame as a stop shows it. A start and a goal would only distract while the maze is being made. */
export function stopPicture(stop: Stop, frame: Frame, pointed?: number): Picture {
  const picture = pictureOf(frame, stop.view, pointed);
  const isBeingMade = frame.span.subject === 'maze';
  const markers = picture.markers.filter(
    ({ role }) => !isBeingMade && !stop.hide.some((hidden) => hidden === role),
  );
  const doorways = picture.doorways.filter(({ cell }) => markers.some((marker) => marker.cell === cell));
  return { ...picture, markers, doorways };
}
