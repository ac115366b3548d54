export const FONT_FAMILY = 'Inter, Arial, sans-serif';
export const TEXT_WEIGHT = 650;
/** About the width of a digit, as a share of the font's size. */
export const DIGIT_WIDTH = 0.63;
/** Digits and capitals are 0.73 of the font's size tall, so their middle is this far above the baseline. */
export const HALF_CAP_HEIGHT = 0.365;
