import type { Theme } from '../drawing/pens/palette';
import { ON_OFF, oneOf, onOff, someOf, type Settings } from '../formats/fields';

export const EMBED_PANELS = ['list', 'code', 'trace'] as const;
export type EmbedPanel = (typeof EMBED_PANELS)[number];

/** What the compact player shows and does, in a frame or as an element. */
export interface EmbedOptions {
  show: readonly EmbedPanel[];
  autoplay: boolean;
  loop: boolean;
  /** Without this, it follows the reader's own. */
  theme?: Theme;
}

export const DEFAULT_EMBED: EmbedOptions = { show: [], autoplay: false, loop: false };

export function readEmbed(parameters: Settings, base = DEFAULT_EMBED): EmbedOptions {
  return {
    show: parameters.read('show', someOf(EMBED_PANELS), base.show),
    autoplay: parameters.read('autoplay', ON_OFF, base.autoplay),
    loop: parameters.read('loop', ON_OFF, base.loop),
    theme: parameters.read('theme', oneOf(['light', 'dark']), base.theme),
  };
}

export function writeEmbed({ show, autoplay, loop, theme }: EmbedOptions): Record<string, string> {
  return { show: show.join(), autoplay: onOff(autoplay), loop: onOff(loop), theme: theme ?? '' };
}
