import * as v from 'valibot';
import { readStored } from './stored-json';

const THEMES = ['system', 'light', 'dark'] as const;

const STORED = v.object({ version: v.literal(1), theme: v.picklist(THEMES), singleKeys: v.boolean() });

/** What a user has chosen for their own browser. A link carries none of it. */
export type Preferences = Omit<v.InferOutput<typeof STORED>, 'version'>;

/** Missing or damaged text means the defaults. */
export function readPreferences(text: string | null): Preferences {
  const { theme, singleKeys } = readStored(STORED, text) ?? { theme: THEMES[0], singleKeys: true };
  return { theme, singleKeys };
}

export function writePreferences(preferences: Preferences): string {
  return JSON.stringify({ version: 1, ...preferences });
}
