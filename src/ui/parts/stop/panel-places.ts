import type { Stop } from '../../../teaching/lessons/lesson';
import { watchMedia } from '../../platform/watch-media.svelte';
import { MEDIA } from '../../style/media';
import type { Presentation } from '../present/presentation.svelte';

/** What a panel goes under. Code always goes under the words. */
type Place = 'words' | 'picture';

const cramped = watchMedia(`${MEDIA.small}, ${MEDIA.stacked}`);
const small = watchMedia(MEDIA.small);

/** A panel goes under the words wherever they leave it room, so that the picture stays large. */
export function panelPlaces(stop: Stop, presentation: Presentation): { tables: Place; queue?: Place } {
  const isProjected = presentation.isOn && !small.current;
  const hasQueue = stop.show.includes('list') && presentation.shows('queue');
  const queue = stop.question || cramped.current ? 'picture' : 'words';
  // Projected words are large, and fill their column.
  return { tables: isProjected ? 'picture' : 'words', queue: hasQueue ? queue : undefined };
}
