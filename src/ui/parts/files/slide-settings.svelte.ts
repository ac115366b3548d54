import type { Captions } from '../../../drawing/stills/still';
import type { PositionRange } from '../../../run/ranges';
import type { Timeline } from '../../../run/timeline';
import type { SlideKind } from './slides';

class SlideSettings {
  /** Until one is chosen, it is the phase on show. */
  range = $state.raw<PositionRange>();
  most = $state<Partial<Record<SlideKind, number>>>({});
  captions = $state.raw<Captions>({ sentence: true, list: true });
  /** For a GIF, a zip and a handout. */
  seconds = $state(1);
  ending = $state<'png' | 'svg'>('png');
  columns = $state(2);
}

const byRun = new WeakMap<Timeline, SlideSettings>();

/** They last as long as the run, so that the dialog can be closed to look up a step. */
export function slideSettingsOf(timeline: Timeline): SlideSettings {
  const settings = byRun.get(timeline) ?? new SlideSettings();
  byRun.set(timeline, settings);
  return settings;
}
