const PHONE = '(max-width: 600px)';
const LOW = '(max-height: 560px)';
const UPRIGHT_TABLET = '(max-width: 1100px) and (orientation: portrait)';

/** The sizes of window that layouts change at. A style writes `@media (--small)`, and the build puts this in. */
export const MEDIA: Record<string, string> = {
  phone: PHONE,
  low: LOW,
  /** Too narrow or too low for full bars and menus. */
  small: `${PHONE}, ${LOW}`,
  /** Too narrow for the timeline to share a row with its buttons. */
  medium: '(max-width: 1100px) and (min-height: 561px)',
  /** A laptop's, where a large menu spreads out sideways. */
  laptop: '(min-width: 1240px) and (min-height: 561px) and (max-height: 740px)',
  /** Words go beneath the maze, and not beside it. */
  stacked: `${PHONE}, ${UPRIGHT_TABLET}`,
};
