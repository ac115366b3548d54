import type { Side } from '../maze/topology';

/** In each set, bit `direction` of a character's index says that it has an arm that way. */
export const LIGHT_STROKES = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';
const OTHER_STROKES = [' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋', '   ╚ ║╔╠ ╝═╩╗╣╦╬', '   ╰  ╭  ╯  ╮   '];

const ARMS = new Map(
  [LIGHT_STROKES, ...OTHER_STROKES].flatMap((strokes) =>
    [...strokes].map((stroke, arms): [string, number] => [stroke, stroke === ' ' ? 0 : arms]),
  ),
);

export function hasArm(character: string, direction: Side): boolean {
  return ((ARMS.get(character) ?? 0) & (1 << direction)) !== 0;
}
