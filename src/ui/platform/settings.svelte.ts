import type { Theme } from '../../drawing/palette';
import { readPreferences, writePreferences, type Preferences } from '../../formats/preferences';
import { Kept } from './kept.svelte';
import { watchMedia } from './watch-media.svelte';

const prefersDark = watchMedia('(prefers-color-scheme: dark)');
const forcesColours = watchMedia('(forced-colors: active)');

/** The user's preferences. */
class Settings {
  private readonly kept = new Kept('settings', readPreferences, writePreferences);

  get chosen(): Preferences {
    return this.kept.value;
  }

  /** Forced colours set the page's background, so the maze must follow the system to be seen on it. */
  get theme(): Theme {
    const { theme } = this.chosen;
    if (theme !== 'system' && !forcesColours.current) return theme;
    return prefersDark.current ? 'dark' : 'light';
  }

  change(changes: Partial<Preferences>): void {
    this.kept.update((chosen) => ({ ...chosen, ...changes }));
  }
}

export const settings = new Settings();
