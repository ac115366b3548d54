import { termsOf } from '../../algorithms/terms';
import type { Point } from '../../graph/plane';
import type { GridOrGraph } from '../../maze/maze-or-graph';
import { circle, cross, polygon, roundedBox, tick } from '../pens/outlines';
import type { Palette } from '../pens/palette';
import type { Style } from '../pens/pen';
import type { MarkerRole } from '../picture';

export type SymbolName = MarkerRole | 'current' | 'waiting' | 'tie' | 'pointed' | 'right' | 'wrong';

export interface DrawnSymbol {
  outline: string;
  style: Style;
  /** The colour for text on it. */
  ink: string;
}

export function letterOf(role: MarkerRole, grid: GridOrGraph): string {
  return { start: 'S', goal: 'G', root: 'R', ...termsOf(grid).markers }[role];
}

export const CURRENT_RADIUS = 0.31;

const SCALES_IN_ROOM: Partial<Record<SymbolName, number>> = {
  pointed: 1.36,
  right: 1.36,
  wrong: 1.36,
  start: 1.12,
};

/** The symbol for a room of this size. `current` fills the room. */
export function symbolInRoom(
  name: SymbolName,
  centre: Point,
  size: number,
  palette: Palette,
  isRound: boolean,
): DrawnSymbol {
  if (name === 'current')
    return {
      outline: isRound ? circle(centre, size / 2) : roundedBox(centre, size),
      style: { fill: palette.ink },
      ink: palette.card,
    };
  const scale = name === 'waiting' ? (isRound ? 1.1 : 1.22) : (SCALES_IN_ROOM[name] ?? 1.04);
  return symbol(name, centre, size * scale, palette, isRound);
}

/** The symbol for a state, in a cell of this size. Each has a shape of its own as well as a colour. */
export function symbol(
  name: SymbolName,
  centre: Point,
  size: number,
  palette: Palette,
  isRound = false,
): DrawnSymbol {
  const { card, ink, start, goal, far, waiting, focus } = palette;
  const drawn = (outline: string, style: Style, text = ink): DrawnSymbol => ({ outline, style, ink: text });
  const line = size * 0.07;
  const ring = (share: number): string =>
    isRound ? circle(centre, 0.52 * share * size) : roundedBox(centre, share * size);
  const badge = { x: centre.x + size * 0.24, y: centre.y - size * 0.26 };
  switch (name) {
    case 'start':
      return drawn(circle(centre, size * 0.39), { fill: card, stroke: start, width: line }, start);
    case 'root':
      return drawn(polygon(centre, size * 0.39, 6), { fill: card, stroke: far, width: line }, far);
    case 'goal':
      return drawn(polygon(centre, size * 0.46, 4), { fill: goal, stroke: card, width: line * 0.6 }, card);
    case 'a':
    case 'b':
      return drawn(polygon(centre, size * 0.43, 5), { fill: waiting, stroke: far, width: line }, far);
    case 'current':
      return drawn(
        circle(centre, size * CURRENT_RADIUS),
        { fill: ink, stroke: card, width: line * 0.5 },
        card,
      );
    case 'waiting':
      return drawn(roundedBox(centre, size * 0.72), {
        fill: waiting,
        stroke: palette['waiting-edge'],
        width: line * 0.7,
      });
    case 'tie':
      return drawn(circle(centre, size * 0.37), {
        fill: card,
        stroke: ink,
        width: line * 0.8,
        dash: [size * 0.116, size * 0.116],
      });
    case 'right':
      return drawn(ring(0.86) + tick(badge, size * 0.08), { stroke: start, width: line * 0.8 });
    case 'wrong':
      return drawn(ring(0.86) + cross(badge, size * 0.06), { stroke: goal, width: line * 0.8 });
    case 'pointed':
      return drawn(ring(0.9), { stroke: focus, width: line });
  }
}
