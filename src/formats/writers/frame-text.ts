import { doorways } from '../../drawing/geometry/doorways';
import { geometryOf } from '../../drawing/geometry/tilings';
import { UNREACHED, type Cell } from '../../graph/graph';
import { ON_PATH } from '../../run/board';
import type { Frame } from '../../run/cursor';
import { wallArt } from './wall-art';
import type { TextWriter } from './text-writer';

/** A cell holds three characters, so distances above 999 need a larger base. */
export function distanceBase({ span }: Frame): 10 | 36 {
  return span.farthest < 1000 ? 10 : 36;
}

/** The moment as `+---+` art: every distance during a flood, and the path's alone once there is one. */
export function frameWriter(frame: Frame): TextWriter {
  const { board, span, timeline } = frame;
  const { start, goals } = timeline.plan;
  const hasEnds = span.subject !== 'diameter';
  const base = distanceBase(frame);

  const label = (cell: Cell): string => {
    if (hasEnds && cell === start) return 'S';
    if (hasEnds && goals.has(cell)) return 'G';
    if (cell === board.marks.a) return 'A';
    if (cell === board.marks.b) return 'B';
    const distance = board.distanceOf(cell);
    if (distance === UNREACHED) return '';
    const onPath = (board.flags[cell] & ON_PATH) !== 0;
    if (board.path.length > 0 && !onPath) return '';
    if (distance < base ** 3) return distance.toString(base);
    return onPath ? '*' : '';
  };
  return wallArt(board.walls, {
    label,
    doorways: hasEnds ? doorways(geometryOf(board.walls.grid), start, goals.has) : [],
  });
}
