import { least } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { distanceToSegment, type Point, type Segment } from '../../graph/plane';
import type { NamedGraph, Pair } from '../../graph/named-graph';
import { longestName } from '../../maze/maze-or-graph';
import { Layout, type Viewport } from '../geometry/layout';
import { GraphGeometry } from './geometry';

/** How near a point must be to an edge, to be on it. */
const EDGE_REACH_CSS_PX = 14;
/** With more edges, no weight is written, and a name keeps clear only of its own vertex's edges. */
const MAX_EDGES_IN_DETAIL = 400;

export class GraphLayout extends Layout<GraphGeometry> {
  readonly detail = 'drawing';
  readonly comfortableSize = 32;
  readonly overhang = Math.max(1, Math.round(Math.min(this.size / 12, 6 * this.ratio)));
  /** A small vertex takes a larger share of its room, to hold its label. */
  readonly vertexRadius = Math.max(
    0.3 * this.size,
    Math.min(0.48 * this.size, Math.max(22 * this.ratio, 1.3 * this.minTextSize)),
    2 * this.ratio,
  );
  readonly markRadius = 1.3 * this.vertexRadius;
  readonly captionSize: number;
  readonly isDense: boolean;

  constructor(
    readonly graph: NamedGraph,
    viewport: Viewport,
  ) {
    super(new GraphGeometry(graph, viewport.sheet), viewport);
    const { size, ratio, minTextSize } = this;
    // Long names shrink rather than overlap.
    const smallest = Math.min(minTextSize, (4.5 * size) / longestName(graph));
    this.captionSize =
      size < 16 * ratio ? 0 : Math.max(smallest, Math.min(24 * ratio, 9 * ratio + 0.11 * size));
    this.isDense = graph.pairs.length > MAX_EDGES_IN_DETAIL;
  }

  segmentOf([one, other]: Pair): Segment {
    return [this.centre(one), this.centre(other)];
  }

  nearestEdge(point: Point): [Cell, Cell] | undefined {
    const nearest = least(this.graph.pairs, (edge) => distanceToSegment(point, this.segmentOf(edge)));
    return nearest && [...nearest];
  }

  edgeAt(point: Point): [Cell, Cell] | undefined {
    const edge = this.cellAt(point) === NO_CELL ? this.nearestEdge(point) : undefined;
    return edge && distanceToSegment(point, this.segmentOf(edge)) < EDGE_REACH_CSS_PX * this.ratio
      ? edge
      : undefined;
  }

  /** A new vertex may go anywhere. */
  takesPress(): boolean {
    return true;
  }
}
