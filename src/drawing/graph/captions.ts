// Where a graph's names and weights go, to keep clear of its edges and of one another.
import { cross, greatest, min, range, sum } from 'd3-array';
import type { Cell } from '../../graph/graph';
import { distanceBetween, interpolate, distanceToSegment, type Point, type Segment } from '../../graph/plane';
import type { Pair } from '../../graph/named-graph';
import { hasEstimates } from '../../maze/maze-or-graph';
import { isInBox, boxOfSize, type Size } from '../geometry/boxes';
import type { Layout } from '../geometry/layout';
import type { Picture } from '../picture';
import type { GraphLayout } from './layout';

/** About the width of a letter, as a share of the font's size. */
const LETTER_WIDTH = 0.58;
/** In order of preference. */
const DIRECTIONS: readonly Point[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-0.7, -0.7],
  [0.7, -0.7],
  [-0.7, 0.7],
  [0.7, 0.7],
].map(([x, y]) => ({ x, y }));
/** How far along its edge a weight may stand. */
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73];
/** The points at which a box of text is tested, as shares of its size. */
const SAMPLES = cross([-0.5, -0.25, 0, 0.25, 0.5], [-0.5, 0, 0.5]);
/** With more edges no direction is clear, so the vertex's name avoids only other vertices. */
const MAX_EDGES_AVOIDED = 24;

export interface Caption {
  lines: string[];
  middle: Point;
  /** From the vertex to its marker, which keeps out of the name's way. */
  badgeDirection: Point;
}

function gapToBox({ x, y }: Point, middle: Point, { width, height }: Size): number {
  const across = Math.max(0, Math.abs(x - middle.x) - width / 2);
  const down = Math.max(0, Math.abs(y - middle.y) - height / 2);
  return Math.sqrt(across * across + down * down);
}

function rimOf({ x, y }: Point, { width, height }: Size): Point[] {
  return SAMPLES.map(([across, down]) => ({ x: x + across * width, y: y + down * height }));
}

function boxOf(lines: readonly string[], size: number): Size {
  return {
    width: LETTER_WIDTH * size * Math.max(...lines.map(({ length }) => length)),
    height: 1.05 * size * lines.length,
  };
}

/** The middle of a box of text that stands beside a vertex, in that direction. */
function middleOf(layout: Layout, cell: Cell, box: Size, { x, y }: Point): Point {
  const centre = layout.centre(cell);
  const reach = layout.vertexRadius + 0.3 * layout.captionSize;
  // A waiting vertex is a square, which reaches farther at its corners.
  const corner = x * y === 0 ? 0 : 0.25 * y * layout.vertexRadius;
  return {
    x: centre.x + x * reach + (Math.sign(x) * box.width) / 2,
    y: centre.y + y * reach + (Math.sign(y) * box.height) / 2 + corner,
  };
}

/** For a maze's cell: its name at the top left, and its marker at the top right. */
export function cornerCaption(layout: Layout, cell: Cell, name: string): Caption {
  const middle = middleOf(layout, cell, boxOf([name], layout.captionSize), DIRECTIONS[4]);
  return { lines: [name], middle, badgeDirection: DIRECTIONS[5] };
}

/** Places the weights first, and then the names, each where it has most room. */
export class Captions {
  /** By vertex. */
  readonly names: Caption[];
  private readonly weights = new Map<number, Point>();
  private readonly centres: Point[];
  private readonly segments: Segment[];
  /** Sample points of the text placed so far. */
  private readonly taken: Point[] = [];

  constructor(
    private readonly layout: GraphLayout,
    linesOf: (cell: Cell) => string[],
  ) {
    this.centres = range(layout.graph.size).map((cell) => layout.centre(cell));
    const edges = layout.isDense ? [] : layout.graph.pairs;
    this.segments = edges.map((edge) => layout.segmentOf(edge));
    edges.forEach((edge, index) =>
      this.weights.set(this.keyOf(edge), this.placeWeight(this.segments[index])),
    );
    this.names = this.centres.map((_, cell) => this.placeName(cell, linesOf(cell)));
  }

  weightAt(edge: Pair): Point {
    return this.weights.get(this.keyOf(edge)) ?? interpolate(...this.layout.segmentOf(edge), 0.5);
  }

  private keyOf(edge: Pair): number {
    return Math.min(...edge) * this.layout.graph.size + Math.max(...edge);
  }

  private placeWeight(own: Segment): Point {
    const { captionSize, vertexRadius } = this.layout;
    const others = this.segments.filter((segment) => segment !== own);
    const clearance = (point: Point): number =>
      Math.min(
        captionSize,
        ...others.map((segment) => distanceToSegment(point, segment)),
        ...this.taken.map((other) => distanceBetween(point, other) / 2),
        ...own.map((end) => distanceBetween(point, end) - vertexRadius),
      );
    const places = SHARES.map((share) => interpolate(...own, share));
    const best = greatest(places, clearance) ?? own[0];
    this.taken.push(best);
    return best;
  }

  private placeName(cell: Cell, lines: string[]): Caption {
    const { layout } = this;
    const { graph, canvas, captionSize: size, vertexRadius: radius } = layout;
    const centre = this.centres[cell];
    const box = boxOf(lines, size);
    const neighbours = graph.neighbours(cell);
    const isHub = layout.isDense && neighbours.length > MAX_EDGES_AVOIDED;
    const own = isHub ? [] : neighbours.map((next) => layout.segmentOf([cell, next]));

    // Nothing farther off than this can touch the name, whichever way it goes.
    const reach = 3 * radius + 2 * size + box.width + box.height;
    const isNear = (point: Point): boolean => distanceBetween(point, centre) < reach;
    const segments = layout.isDense
      ? own
      : this.segments.filter((each) => distanceToSegment(centre, each) < reach);
    const taken = isHub ? [] : this.taken.filter(isNear);
    const others = this.centres.filter((point) => point !== centre && isNear(point));

    const clearance = (direction: Point): number => {
      const middle = middleOf(layout, cell, box, direction);
      const rim = rimOf(middle, box);
      if (!layout.isZoomed && !rim.every((point) => isInBox(point, boxOfSize(canvas), 0))) return -Infinity;
      const shortfall = (gap = Infinity): number => Math.min(0, gap - 0.5 * size);
      return (
        sum(segments, (segment) => shortfall(min(rim, (point) => distanceToSegment(point, segment)))) +
        sum(others, (other) => shortfall(3 * (gapToBox(other, middle, box) - radius - 0.4 * size))) +
        sum(taken, (point) => shortfall(3 * gapToBox(point, middle, box) - size))
      );
    };
    const direction = greatest(DIRECTIONS, clearance) ?? DIRECTIONS[0];
    const middle = middleOf(layout, cell, box, direction);
    this.taken.push(...rimOf(middle, box));

    const roomForBadge = ({ x, y }: Point): number => {
      const point = { x: centre.x + x * radius, y: centre.y + y * radius };
      return Math.min(
        gapToBox(point, middle, box),
        ...own.map((segment) => distanceToSegment(point, segment)),
      );
    };
    return { lines, middle, badgeDirection: greatest(DIRECTIONS, roomForBadge) ?? direction };
  }
}

const cached = new WeakMap<Layout, { showsEstimates: boolean; captions: Captions }>();

/** Each vertex's name, and under it its estimate while a search uses the graph's own estimates. */
export function captionsOf({ frame: { span, timeline } }: Picture, layout: GraphLayout): Captions {
  const { graph } = layout;
  const { heuristic, goals } = timeline.plan;
  const showsEstimates = span.subject === 'route' && heuristic.estimate === 'table' && hasEstimates(graph);
  const last = cached.get(layout);
  if (last?.showsEstimates === showsEstimates) return last.captions;
  const captions = new Captions(layout, (cell) =>
    showsEstimates ? [graph.nameOf(cell), `h ${goals.estimate(cell)}`] : [graph.nameOf(cell)],
  );
  cached.set(layout, { showsEstimates, captions });
  return captions;
}
