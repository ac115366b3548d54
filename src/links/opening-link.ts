/** Small enough for a phone to show its numbers. */
export const OPENING_SIZE = { rows: 8, cols: 12 };

/**
 * Where Explore opens from the top bar: the first step of a flood. Prim's maze branches often, and the
 * start is in its centre, so the frontier is wide.
 */
export const OPENING_LINK = `#/explore?v=1&gen=prim&rows=${OPENING_SIZE.rows}&cols=${OPENING_SIZE.cols}&seed=3&start=centre&speed=10&step=193`;
