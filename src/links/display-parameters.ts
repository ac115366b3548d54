import { ON_OFF, onOff, someOf, type Settings } from '../formats/fields';
import { writeQuery } from './parameters';

/** What stands beside a maze. `panel` is the one with the code. */
export const PARTS = ['sentence', 'panel', 'queue', 'counters', 'legend'] as const;
export type Part = (typeof PARTS)[number];

/** Whether a screen is in Present mode, and which parts it hides. */
export interface Display {
  isPresenting: boolean;
  hidden: readonly Part[];
}

export const DEFAULT_DISPLAY: Display = { isPresenting: false, hidden: [] };

export function readDisplay(parameters: Settings): Display {
  return {
    isPresenting: parameters.read('present', ON_OFF, false),
    hidden: parameters.read('hide', someOf(PARTS), []),
  };
}

export function writeDisplay({ isPresenting, hidden }: Display): Record<string, string> {
  return { hide: hidden.join(), present: onOff(isPresenting) };
}

/** The same link with another display. */
export function withDisplay(link: string, display: Display): string {
  const [path, query = ''] = link.split('?');
  const texts = { ...Object.fromEntries(new URLSearchParams(query)), ...writeDisplay(display) };
  return path + writeQuery(texts, writeDisplay(DEFAULT_DISPLAY));
}
