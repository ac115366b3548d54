// What the painter needs to know of a graph's picture, or of a maze's that is shown as a graph.
import type { Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import type { Curve, DrawnEdge } from './edge-geometry';
import type { Shape } from './shapes';

/** The room beside a vertex for its label. */
export interface LabelRoom {
  box: Shape;
  /** From the vertex to the box. Text keeps to the end that is nearest to the vertex. */
  side: Point;
  /** Whether lines run through it, so that its text needs a backing. */
  isCrossed?: boolean;
}

/** Lengths are in device pixels. */
export interface Diagram {
  /** Those in view. */
  vertices: readonly Cell[];
  /** Those that may be in view, but for a dense graph's, which are in the backdrop. */
  edges: readonly DrawnEdge[];
  /** Of names, labels and weights. */
  textSize: number;
  /** The width of a plain edge. */
  line: number;
  /** What is written in a vertex. Only a maze's cell, which its row and column name, has its label there. */
  inside: 'name' | 'label' | 'nothing';

  shapeOf(cell: Cell): Shape;
  /** The lines of its name. */
  nameOf(cell: Cell): readonly string[];
  /** Where the name is not inside, it is here too. Undefined where there is no room. */
  labelRoomOf(cell: Cell): LabelRoom | undefined;
  /** The middle of a marker's badge of this size, on a vertex's rim. */
  badgeAt(cell: Cell, size: number): Point;

  /** The line for a move, or failing that for the move back. Undefined where there is none, or it is out of view. */
  edgeBetween(from: Cell, to: Cell): DrawnEdge | undefined;
  /** From centre to centre. */
  curveOf(edge: DrawnEdge): Curve;
  /** Undefined where there is no room. */
  weightOf(edge: DrawnEdge): Shape | undefined;
}

/** The width of a plain edge, beside text of this size. */
export function lineWidthFor(textSize: number, ratio: number): number {
  return Math.max(ratio, Math.min(2.5 * ratio, textSize / 10));
}
