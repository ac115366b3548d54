// Where a graph's names and weights go, to keep clear of its edges and of one another.
import { greatest } from 'd3-array';
import type { Cell } from '../../graph/graph';
import { apart, between, gapToSegment, type Point, type Segment } from '../../graph/plane';
import { hasEstimates, isGraph } from '../../maze/named-graph';
import type { Edge } from '../../maze/topology';
import { isInBox, wholeOf, type Size } from '../geometry/boxes';
import type { Layout } from '../geometry/layout';
import type { Picture } from '../picture';
import { captionSize, MOST_EDGES_WEIGHED, vertexRadius } from './sizes';

/** About the width of a letter, as a share of the font's size. */
const LETTER_WIDTH = 0.58;
/** The preferred first. */
const WAYS: readonly Point[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-0.7, -0.7],
  [0.7, -0.7],
  [-0.7, 0.7],
  [0.7, 0.7],
].map(([x, y]) => ({ x, y }));
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73];

export interface Caption {
  lines: string[];
  middle: Point;
  /** From the vertex to its marker, which keeps out of the name's way. */
  badgeWay: Point;
}

function gapToBox({ x, y }: Point, middle: Point, { width, height }: Size): number {
  return Math.hypot(
    Math.max(0, Math.abs(x - middle.x) - width / 2),
    Math.max(0, Math.abs(y - middle.y) - height / 2),
  );
}

function rimOf({ x, y }: Point, { width, height }: Size): Point[] {
  return [-0.5, -0.25, 0, 0.25, 0.5].flatMap((across) =>
    [-0.5, 0, 0.5].map((down) => ({ x: x + across * width, y: y + down * height })),
  );
}

export class Captions {
  private readonly segments: Segment[];
  /** Points of what is written so far. */
  private readonly taken: Point[] = [];
  private readonly weights = new Map<Edge, Point>();
  private readonly names = new Map<Cell, Caption>();

  constructor(
    private readonly layout: Layout,
    private readonly size: number,
    private readonly linesOf: (cell: Cell) => string[],
  ) {
    const { grid } = layout;
    const edges = isGraph(grid) && grid.edgeLimit <= MOST_EDGES_WEIGHED ? [...grid.edges()] : [];
    this.segments = edges.map((edge) => this.segmentOf(...grid.ends(edge)));
    edges.forEach((edge, index) => this.weights.set(edge, this.placeWeight(this.segments[index])));
    if (isGraph(grid)) for (const cell of grid.cells()) this.of(cell);
  }

  weightAt(one: Cell, other: Cell): Point {
    const { grid } = this.layout;
    return (
      this.weights.get(grid.edgeAt(one, grid.sideTowards(one, other))) ??
      between(...this.segmentOf(one, other), 0.5)
    );
  }

  of(cell: Cell): Caption {
    const caption = this.names.get(cell) ?? this.placeName(cell);
    this.names.set(cell, caption);
    return caption;
  }

  private segmentOf(one: Cell, other: Cell): Segment {
    return [this.layout.centre(one), this.layout.centre(other)];
  }

  private placeWeight(own: Segment): Point {
    const others = this.segments.filter((segment) => segment !== own);
    const clearance = (point: Point): number =>
      Math.min(
        this.size,
        ...others.map((segment) => gapToSegment(point, segment)),
        ...this.taken.map((other) => apart(point, other) / 2),
        ...own.map((end) => apart(point, end) - vertexRadius(this.layout)),
      );
    const best =
      greatest(
        SHARES.map((share) => between(...own, share)),
        clearance,
      ) ?? own[0];
    this.taken.push(best);
    return best;
  }

  private placeName(cell: Cell): Caption {
    const { layout, size } = this;
    const { grid, canvas } = layout;
    const [centre, radius, lines] = [layout.centre(cell), vertexRadius(layout), this.linesOf(cell)];
    const box = {
      width: LETTER_WIDTH * size * Math.max(...lines.map(({ length }) => length)),
      height: 1.05 * size * lines.length,
    };
    const own = grid.neighbours(cell).map((next) => this.segmentOf(cell, next));
    const segments = this.segments.length > 0 ? this.segments : own;
    const others = isGraph(grid)
      ? [...grid.cells()].filter((other) => other !== cell).map((other) => layout.centre(other))
      : [];
    // A waiting vertex is a square, which reaches farther at its corners.
    const middleOf = ({ x, y }: Point): Point => ({
      x: centre.x + x * (radius + 0.3 * size) + (Math.sign(x) * box.width) / 2,
      y:
        centre.y +
        y * (radius + 0.3 * size) +
        (Math.sign(y) * box.height) / 2 +
        (x * y === 0 ? 0 : 0.25 * y * radius),
    });
    const clearance = (way: Point): number => {
      const middle = middleOf(way);
      const rim = rimOf(middle, box);
      if (!layout.isZoomed && !rim.every((point) => isInBox(point, wholeOf(canvas), 0))) return -Infinity;
      const gaps = [
        ...segments.map((segment) => Math.min(...rim.map((point) => gapToSegment(point, segment)))),
        ...others.map((other) => 3 * (gapToBox(other, middle, box) - radius - 0.4 * size)),
        ...this.taken.map((point) => 3 * gapToBox(point, middle, box) - size),
      ];
      return gaps.reduce((sum, gap) => sum + Math.min(0, gap - 0.5 * size), 0);
    };
    const way = isGraph(grid) ? (greatest(WAYS, clearance) ?? WAYS[0]) : WAYS[4];
    if (isGraph(grid)) this.taken.push(...rimOf(middleOf(way), box));
    const roomAt = ({ x, y }: Point): number => {
      const point = { x: centre.x + x * radius, y: centre.y + y * radius };
      return Math.min(
        gapToBox(point, middleOf(way), box),
        ...own.map((segment) => gapToSegment(point, segment)),
      );
    };
    return {
      lines,
      middle: middleOf(way),
      badgeWay: isGraph(grid) ? (greatest(WAYS, roomAt) ?? way) : WAYS[5],
    };
  }
}

const known = new WeakMap<Layout, { isAimed: boolean; captions: Captions }>();

/** Each vertex's name, and under it its estimate while a search goes by a table of them. */
export function captionsOf({ frame: { span, timeline } }: Picture, layout: Layout): Captions {
  const { grid, heuristic, goals } = timeline.plan;
  const isAimed = span.subject === 'route' && heuristic.estimate === 'table' && hasEstimates(grid);

  const linesOf = (cell: Cell): string[] => [
    grid.nameOf(cell),
    ...(isAimed ? [`h ${goals.estimate(cell)}`] : []),
  ];
  const last = known.get(layout);
  const captions =
    last?.isAimed === isAimed ? last.captions : new Captions(layout, captionSize(layout), linesOf);
  known.set(layout, { isAimed, captions });
  return captions;
}
