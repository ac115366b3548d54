// Where a graph's vertices, edges, labels and weights lie, and how badly they clash.
import { range, sum } from 'd3-array';
import type { Cell } from '../../graph/graph';
import type { NamedGraph } from '../../graph/named-graph';
import { distanceBetween, intersects, towards, type Point, type Segment } from '../../graph/plane';
import type { Box } from '../geometry/boxes';
import {
  curveBetween,
  drawnEdges,
  pointAt,
  segmentsOf,
  trimmed,
  type Curve,
  type DrawnEdge,
} from './edge-geometry';
import { isDense, type Lettering } from './lettering';
import { disc, overlap, overlapWithLine, shapeAt, type Shape } from './shapes';

/** The sides of its vertex that a label may take, the best first. At 0.5 it begins from the vertex's middle. */
export const SIDES: readonly Point[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [0.5, -1],
  [-0.5, -1],
  [0.5, 1],
  [-0.5, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
].map(([x, y]) => ({ x, y }));

/** The spots that a weight may take, the best first: how far along its edge, and on it or to one side. */
export const SPOTS: readonly { share: number; side: number }[] = [
  ...[0.5, 0.41, 0.59, 0.32, 0.68, 0.23, 0.77, 0.14].map((share) => ({ share, side: 0 })),
  { share: 0.5, side: 1 },
  { share: 0.5, side: -1 },
];

/** Shares of the font's size. A label is nearer to its own vertex than to any other. */
export const GAPS = { own: 0.38, text: 0.35, label: 0.55, vertex: 0.6, line: 0.2, apart: 1 };
export const HEAD_LENGTH = 0.68;
const SHORTEST_EDGE = 1.5;

/** How far the two edges of a pair bend, so that their weights can stand side by side. */
export function bendOf(from: Point, to: Point, textSize: number): number {
  const length = distanceBetween(from, to);
  return Math.min(0.22 * length, Math.max(1.2 * textSize, 0.08 * length));
}

export function vertexShape({ vertices, size }: Lettering, cell: Cell, centre: Point): Shape {
  const { width, height } = vertices[cell];
  return shapeAt(centre, vertices[cell], width === height ? height / 2 : Math.min(height / 2, size));
}

/** A clash is a length in pixels by which things overlap. It is 0 where all is clear. */
export class Arrangement {
  /** None for a dense graph. */
  readonly edges: readonly DrawnEdge[];
  /** By vertex. A side is an index into SIDES. */
  readonly vertices: Shape[];
  readonly labels: Shape[] = [];
  readonly sides: number[];
  readonly edgesAt: number[][];
  /** By edge. A spot is an index into SPOTS. */
  readonly weights: Shape[] = [];
  readonly spots: number[];
  private readonly curves: Curve[] = [];
  private readonly lines: Segment[][] = [];
  private readonly heads: (Shape | undefined)[] = [];

  constructor(
    graph: NamedGraph,
    readonly lettering: Lettering,
    centres: readonly Point[],
    private readonly bounds: Box,
  ) {
    this.edges = isDense(graph) ? [] : drawnEdges(graph);
    this.vertices = centres.map((centre, cell) => vertexShape(lettering, cell, centre));
    this.sides = centres.map(() => 0);
    this.spots = this.edges.map(() => 0);
    this.edgesAt = centres.map(() => []);
    this.edges.forEach(({ from, to }, edge) => {
      this.edgesAt[from].push(edge);
      this.edgesAt[to].push(edge);
      this.route(edge);
    });
    // A label is first tried on the side that faces out of the picture.
    const middle = sum(centres, ({ y }) => y) / centres.length;
    centres.forEach(({ y }, cell) => this.putLabel(cell, y > middle + lettering.size ? 1 : 0));
  }

  moveVertex(cell: Cell, to: Point): void {
    this.vertices[cell] = vertexShape(this.lettering, cell, to);
    this.putLabel(cell, this.sides[cell]);
    for (const edge of this.edgesAt[cell]) this.route(edge);
  }

  putLabel(cell: Cell, side: number): void {
    const vertex = this.vertices[cell];
    const room = this.lettering.labels[cell];
    const { x, y } = SIDES[side];
    const isCorner = Math.abs(x * y) === 1;
    const gap = (isCorner ? 0 : GAPS.own) * this.lettering.size;
    const across = Math.abs(x) === 1 ? (vertex.width + room.width) / 2 + gap : room.width;
    const down = (vertex.height + room.height) / 2 + gap;
    this.sides[cell] = side;
    this.labels[cell] = shapeAt({ x: vertex.x + x * across, y: vertex.y + y * down }, room);
  }

  putWeight(edge: number, spot: number): void {
    const room = this.lettering.weights.at(edge);
    if (!room) return;
    const curve = this.curves[edge];
    const { share, side } = SPOTS[spot];
    const { x, y } = pointAt(curve, share);
    const normal = towards({ x: 0, y: 0 }, { x: curve.from.y - curve.to.y, y: curve.to.x - curve.from.x }, 1);
    const reach = (Math.abs(normal.x) * room.width + Math.abs(normal.y) * room.height) / 2;
    const shift = side * (reach + GAPS.own * this.lettering.size);
    this.spots[edge] = spot;
    this.weights[edge] = shapeAt({ x: x + shift * normal.x, y: y + shift * normal.y }, room);
  }

  /** Moves each weight and label that clashes to where it clashes least. */
  placeTexts(passes: number): this {
    for (let pass = 0; pass < passes; pass++) {
      this.weights.forEach((_, edge) => this.placeWeight(edge));
      this.labels.forEach((_, cell) => this.placeLabel(cell));
    }
    return this;
  }

  placeTextsAround(cell: Cell): void {
    for (const edge of this.edgesAt[cell]) this.placeWeight(edge);
    this.placeLabel(cell);
  }

  placeTextsAs({ sides, spots }: Arrangement): void {
    sides.forEach((side, cell) => this.putLabel(cell, side));
    spots.forEach((spot, edge) => this.putWeight(edge, spot));
  }

  /** Without this, no placing of texts can make it clear. */
  get hasClearVertices(): boolean {
    return this.vertices.every((vertex, cell) => this.clashWithVertices(vertex, GAPS.apart, cell) === 0);
  }

  /** About how many pairs of things `clashAround` compares. */
  workAround(cell: Cell): number {
    return (2 + 2 * this.edgesAt[cell].length) * 2 * (this.vertices.length + this.edges.length);
  }

  get isClear(): boolean {
    return this.vertices.every((_, cell) => this.clashAround(cell) === 0);
  }

  labelClash(cell: Cell): number {
    const label = this.labels[cell];
    return this.clashWithVertices(label, GAPS.vertex, cell) + this.clashOf(label);
  }

  weightClash(edge: number): number {
    const weight = this.weights.at(edge);
    if (!weight) return 0;
    // Some of an edge must show on each side of a weight that stands on it.
    const gap = SPOTS[this.spots[edge]].side === 0 ? GAPS.vertex : GAPS.line;
    return this.clashWithVertices(weight, gap) + this.clashOf(weight, edge, this.gapFromLines(edge));
  }

  /** Of everything that moves with a vertex. */
  clashAround(cell: Cell): number {
    const { size } = this.lettering;
    const vertex = this.vertices[cell];
    const own = this.edgesAt[cell];
    let clash =
      this.labelClash(cell) + this.clashWithVertices(vertex, GAPS.apart, cell) + this.overhangOf(vertex);
    for (let other = 0; other < this.labels.length; other++)
      if (other !== cell) clash += overlap(vertex, this.labels[other], GAPS.vertex * size);
    for (let edge = 0; edge < this.edges.length; edge++) {
      if (own.includes(edge)) clash += this.weightClash(edge) + this.lineClash(edge);
      else {
        clash += this.clashWithLine(vertex, edge);
        if (edge < this.weights.length) clash += overlap(vertex, this.weights[edge], GAPS.line * size);
      }
    }
    return clash;
  }

  /** How many times a vertex's edges cross others. */
  crossingsAt(cell: Cell): number {
    const lineOf = (edge: number): Segment => [
      this.vertices[this.edges[edge].from],
      this.vertices[this.edges[edge].to],
    ];
    let crossings = 0;
    for (const edge of this.edgesAt[cell]) {
      const line = lineOf(edge);
      for (let other = 0; other < this.edges.length; other++)
        crossings += Number(intersects(line, lineOf(other)));
    }
    return crossings;
  }

  /** Of a box with the edges, arrowheads, weights, labels and bounds. Hiding a text is worse than crossing a line. */
  clashOf(box: Shape, ownEdge = -1, lineGap = GAPS.line): number {
    const gap = GAPS.text * this.lettering.size;
    let clash = this.overhangOf(box);
    for (const label of this.labels)
      if (label !== box) clash += overlap(box, label, GAPS.label * this.lettering.size);
    for (const weight of this.weights) if (weight !== box) clash += overlap(box, weight, gap);
    for (const head of this.heads) if (head) clash += overlap(box, head, 0);
    clash *= 2;
    for (let edge = 0; edge < this.lines.length; edge++)
      if (edge !== ownEdge) clash += this.clashWithLine(box, edge, lineGap);
    return clash;
  }

  clashWithVertices(box: Shape, gap: number, except?: Cell): number {
    let clash = 0;
    for (let cell = 0; cell < this.vertices.length; cell++)
      if (cell !== except) clash += overlap(box, this.vertices[cell], gap * this.lettering.size);
    return 2 * clash;
  }

  private placeWeight(edge: number): void {
    chooseBest(SPOTS.length, this.spots[edge], (spot) => {
      this.putWeight(edge, spot);
      return this.weightClash(edge);
    });
  }

  private placeLabel(cell: Cell): void {
    chooseBest(SIDES.length, this.sides[cell], (side) => {
      this.putLabel(cell, side);
      return this.labelClash(cell);
    });
  }

  private route(edge: number): void {
    const { size } = this.lettering;
    const { from, to, isOneWay, isCurved } = this.edges[edge];
    const first = this.vertices[from];
    const last = this.vertices[to];
    const curve = trimmed(curveBetween(first, last, isCurved ? bendOf(first, last, size) : 0), first, last);
    // A thick edge has a larger arrowhead, and a vertex's ring or corner pushes it back.
    const reach = (1.6 * HEAD_LENGTH * size) / 2;
    this.curves[edge] = curve;
    this.lines[edge] = segmentsOf(curve);
    this.heads[edge] = isOneWay
      ? disc(towards(curve.to, curve.control ?? curve.from, reach), reach)
      : undefined;
    this.putWeight(edge, this.spots[edge]);
  }

  /** A weight that stands beside its edge must be nearer to it than to any other. */
  private gapFromLines(edge: number): number {
    return SPOTS[this.spots[edge]].side === 0 ? GAPS.line : 2 * GAPS.own;
  }

  private clashWithLine(box: Shape, edge: number, gap = GAPS.line): number {
    let clash = 0;
    for (const segment of this.lines[edge])
      clash = Math.max(clash, overlapWithLine(box, segment, gap * this.lettering.size));
    return clash;
  }

  /** Of an edge's line with what is not its own, and by how much it is too short. */
  private lineClash(edge: number): number {
    const { from, to } = this.edges[edge];
    const curve = this.curves[edge];
    let clash = Math.max(0, SHORTEST_EDGE * this.lettering.size - distanceBetween(curve.from, curve.to));
    for (let cell = 0; cell < this.vertices.length; cell++) {
      clash += this.clashWithLine(this.labels[cell], edge);
      if (cell !== from && cell !== to) clash += this.clashWithLine(this.vertices[cell], edge);
    }
    for (let other = 0; other < this.weights.length; other++)
      if (other !== edge) clash += this.clashWithLine(this.weights[other], edge, this.gapFromLines(other));
    return clash;
  }

  overhangOf({ x, y, width, height }: Shape): number {
    const { bounds } = this;
    const across = Math.abs(x - bounds.x - bounds.width / 2) + (width - bounds.width) / 2;
    const down = Math.abs(y - bounds.y - bounds.height / 2) + (height - bounds.height) / 2;
    return 2 * (Math.max(0, across) + Math.max(0, down));
  }
}

/** Tries choices, the present one first, until one has no clash. It ends by trying the best again. */
function chooseBest(count: number, present: number, clashWith: (choice: number) => number): void {
  let best = { choice: present, clash: Infinity };
  for (const choice of [present, ...range(count)]) {
    const clash = clashWith(choice);
    if (clash === 0) return;
    if (clash < best.clash) best = { choice, clash };
  }
  clashWith(best.choice);
}
