import type { Side } from '../../maze/grid';

/** Bit `direction` of a character's index says that it has an arm that way. */
export const LIGHT_STROKES = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** The heavy, double, dashed, round and mixed strokes that have the same arms as each of those. */
const OTHER_STROKES =
  ' ╹ ╺ ┕┖┗╘╙╚╰ ╻ ┃║╽╿┆┇┊┋╎╏| ┍┎┏╒╓╔╭ ┝┞┟┠┡┢┣╞╟╠ ╸ ┙┚┛╛╜╝╯ ━═╼╾┄┅┈┉╌╍- ┵┶┷┸┹┺┻╧╨╩ ┑┒┓╕╖╗╮ ┥┦┧┨┩┪┫╡╢╣ ┭┮┯┰┱┲┳╤╥╦ ┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬'.split(
    ' ',
  );

const LIGHT = new Map(
  OTHER_STROKES.flatMap((strokes, arms) => [...strokes].map((stroke) => [stroke, LIGHT_STROKES[arms]])),
);

export function inLightStrokes(text: string): string {
  return text.replace(/[-|\u2501\u2503-\u257f]/g, (stroke) => LIGHT.get(stroke) ?? stroke);
}

/** Recognises light strokes only. */
export function hasArm(character: string, direction: Side): boolean {
  return (Math.max(0, LIGHT_STROKES.indexOf(character)) & (1 << direction)) !== 0;
}
