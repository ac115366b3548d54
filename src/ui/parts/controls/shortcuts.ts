import { settings } from '../../platform/settings.svelte';

/** The list under "?" is made from these. */
export interface Shortcut {
  name: string;
  /** As `KeyboardEvent.key` gives them, in lower case, with "shift+" before a letter that needs it. */
  keys: readonly string[];
  run(): void;
}

const KEY_CAPS: Record<string, string> = {
  ' ': 'Space',
  arrowleft: '←',
  arrowright: '→',
  pageup: 'Page Up',
  pagedown: 'Page Down',
};

export function keyCap(key: string): string {
  return KEY_CAPS[key] ?? key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

const canScroll = ({ scrollHeight, clientHeight }: Element): boolean => scrollHeight > clientHeight + 1;

/** Whether the screen must leave a key alone. */
export function isForDialogOrField({ target }: Event): boolean {
  const isInField =
    target instanceof Element && target.closest('input, select, textarea, [contenteditable]') !== null;
  return isInField || document.querySelector('dialog[open]') !== null;
}

/** Ctrl+Z is undo, and Ctrl+Y or Ctrl+Shift+Z is redo. */
export function undoKeyOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key.toLowerCase() === 'y' ? 'redo' : undefined;
}

function belongsToFocus(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if (!(target instanceof Element)) return false;
  if (isForDialogOrField(event) || target.closest('[data-open-menu]')) return true;
  if (key.startsWith('Page')) return [target, ...document.querySelectorAll('[data-page]')].some(canScroll);
  if (key.startsWith('Arrow') && target.matches('[data-scrolls]'))
    return target.scrollWidth > target.clientWidth;
  return key === ' ' && target.closest('button, summary') !== null;
}

/** Whether this is a character key while single-key shortcuts are off. Speech input presses them by accident. */
export function isTurnedOff({ key }: KeyboardEvent): boolean {
  return key.length === 1 && !settings.chosen.singleKeys;
}

export function runShortcut(shortcuts: readonly Shortcut[], event: KeyboardEvent): void {
  // AltGr, which some layouts need for "[" and "]", reports itself as Ctrl with Alt.
  const isChord = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'));
  if (event.defaultPrevented || isChord || isTurnedOff(event) || belongsToFocus(event)) return;
  const key = (event.shiftKey && /^[a-z]$/i.test(event.key) ? 'shift+' : '') + event.key.toLowerCase();
  const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
}
