export const FONT_FAMILY = 'Inter, Arial, sans-serif';
export const TEXT_WEIGHT = 650;
/** About the width of a digit, as a share of the font's size. */
export const DIGIT_WIDTH = 0.63;
/** Digits and capitals are 0.73 of the font's size tall, so their middle is this far above the baseline. */
export const HALF_CAP_HEIGHT = 0.365;

/** Shares of the font's size, a little above Inter's in bold. The first pattern that matches counts. */
const LETTER_WIDTHS: readonly [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ .,:;'|!iljI]/, 0.29],
  [/[-()frt]/, 0.42],
  [/[mwMW@%∞]/, 0.96],
  [/[\d+]/, 0.65],
  [/\p{Lu}/u, 0.73],
  [/[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{P}]/u, 0.61],
];

/** Kept, since every label is measured at every frame. */
const knownWidths = new Map<string, number>();

function letterWidth(letter: string): number {
  const width =
    knownWidths.get(letter) ?? LETTER_WIDTHS.find(([pattern]) => pattern.test(letter))?.[1] ?? 1.05;
  knownWidths.set(letter, width);
  return width;
}

/** An estimate, since a pen cannot measure text. */
export function textWidth(text: string, size: number): number {
  let width = 0;
  for (const letter of text) width += letterWidth(letter);
  return width * size;
}
