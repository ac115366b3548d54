import { MediaQuery } from 'svelte/reactivity';
import { readPreferences, writePreferences, type Preferences } from '../../formats/preferences';
import { recall, store } from '../host';

export type Theme = 'light' | 'dark';

const prefersDark = new MediaQuery('prefers-color-scheme: dark');
const forcesColours = new MediaQuery('forced-colors: active');

/** The user's preferences. Where storage is blocked they last as long as the page. */
class Settings {
  chosen = $state.raw(readPreferences(recall('localStorage', 'settings')));

  constructor() {
    addEventListener('storage', () => (this.chosen = readPreferences(recall('localStorage', 'settings'))));
  }

  /** Forced colours set the page's background, so the maze must follow the system to be seen on it. */
  get theme(): Theme {
    const { theme } = this.chosen;
    if (theme !== 'system' && !forcesColours.current) return theme;
    return prefersDark.current ? 'dark' : 'light';
  }

  change(changes: Partial<Preferences>): void {
    this.chosen = { ...this.chosen, ...changes };
    store('localStorage', 'settings', writePreferences(this.chosen));
  }
}

export const settings = new Settings();
