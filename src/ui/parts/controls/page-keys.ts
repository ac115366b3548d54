// Which keys a whole screen may take for its shortcuts.
import { settings } from '../../platform/settings.svelte';
import { canScroll, isForField, runShortcut, type Shortcut } from './shortcuts';

/** Whether the screen must leave a key alone. */
export function isForDialogOrField(event: Event): boolean {
  return isForField(event) || document.querySelector('dialog[open]') !== null;
}

/** Whether this is a character key while single-key shortcuts are off. Speech input presses them by accident. */
export function isTurnedOff({ key }: KeyboardEvent): boolean {
  return key.length === 1 && !settings.chosen.singleKeys;
}

export function runPageShortcut(shortcuts: readonly Shortcut[], event: KeyboardEvent): void {
  const scrollsPage =
    event.key.startsWith('Page') && [...document.querySelectorAll('[data-page]')].some(canScroll);
  if (!scrollsPage && !isTurnedOff(event) && !isForDialogOrField(event)) runShortcut(shortcuts, event);
}
