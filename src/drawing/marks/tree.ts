// How a spanning tree's edges are marked, on a graph and on a maze. Each state has a pattern as well as a colour.
import { NO_CELL } from '../../graph/graph';
import type { Pair } from '../../graph/named-graph';
import type { Frame } from '../../run/cursor';
import type { EdgeState } from '../../run/edge-states';
import type { Palette } from '../pens/palette';
import type { Style } from '../pens/pen';

export type MarkedState = Exclude<EdgeState, 'untried'>;

export const showsTree = ({ span }: Frame): boolean => span.subject === 'tree';

/** The edge that a spanning tree's last step offered, accepted or rejected. */
export function treeEdgeOfStep(frame: Frame): Pair | undefined {
  const { step } = frame;
  return showsTree(frame) && step && step.other !== NO_CELL ? [step.other, step.cell] : undefined;
}

/** `line` is the width of a plain edge. A rejected edge also gets a cross. */
export function treeStyles(palette: Palette, line: number): Record<MarkedState, Style> {
  return {
    rejected: { stroke: palette.goal, width: 1.1 * line, dash: [0.01, 2.6 * line] },
    waiting: { stroke: palette['waiting-edge'], width: 1.6 * line, dash: [2.6 * line, 3.4 * line] },
    accepted: { stroke: palette.focus, width: 3.2 * line },
  };
}

/** The glow under the edge of this step, or under one that is pointed at. */
export function glowStyle(palette: Palette, line: number): Style {
  return { stroke: `${palette.ember}88`, width: 8 * line };
}
