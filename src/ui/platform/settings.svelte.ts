import type { Theme } from '../../drawing/pens/palette';
import { DEFAULT_PREFERENCES, PREFERENCES_FORMAT, type Preferences } from '../../formats/preferences';
import { Records } from './records.svelte';
import { watchMedia } from './watch-media.svelte';

const prefersDark = watchMedia('(prefers-color-scheme: dark)');
const forcesColours = watchMedia('(forced-colors: active)');

/** The user's preferences. */
class Settings {
  private readonly stored = new Records('settings', PREFERENCES_FORMAT);

  readonly chosen: Preferences = $derived(this.stored.get() ?? DEFAULT_PREFERENCES);

  /** Forced colours set the page's background, so the maze must follow the system to be seen on it. */
  get theme(): Theme {
    const { theme } = this.chosen;
    if (theme !== 'system' && !forcesColours.current) return theme;
    return prefersDark.current ? 'dark' : 'light';
  }

  change(changes: Partial<Preferences>): void {
    this.stored.update('', (chosen = DEFAULT_PREFERENCES) => ({ ...chosen, ...changes }));
  }
}

export const settings = new Settings();
