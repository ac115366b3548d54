import * as v from 'valibot';
import { storedFormat } from './stored-json';

const PREFERENCES = v.object({ theme: v.picklist(['system', 'light', 'dark']), singleKeys: v.boolean() });

/** What a user has chosen for their own browser. A link carries none of it. */
export type Preferences = v.InferOutput<typeof PREFERENCES>;

export const DEFAULT_PREFERENCES: Preferences = { theme: 'system', singleKeys: true };

export const PREFERENCES_FORMAT = storedFormat(1, PREFERENCES);
