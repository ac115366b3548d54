// Fits a small graph to its room, with the largest text at which nothing overlaps. It keeps the graph's own shape
// if it can, then stretches it, and only then moves its vertices. One graph in one room always gets the same fit.
import { extent, max, range, rank, sum } from 'd3-array';
import type { Cell } from '../../graph/graph';
import type { NamedGraph } from '../../graph/named-graph';
import { distanceBetween, interpolate, type Point } from '../../graph/plane';
import { Random } from '../../graph/random';
import { boxOfSize, type Size } from '../geometry/boxes';
import { MAX_CELL_SIZE } from '../view';
import { Arrangement, SIDES, SPOTS } from './arrangement';
import { drawnEdges } from './edge-geometry';
import { letteringOf, type Lettering } from './lettering';

/** A larger graph would take too long, and is zoomed instead. */
export const MAX_VERTICES_FITTED = 40;
const MAX_EDGES_FITTED = 80;
const SMALLEST_TEXT_CSS_PX = 11;
/** Text shrinks to this size before any vertex is moved. */
const LEGIBLE_TEXT_CSS_PX = 15;
/** With a larger share of the room under vertices and texts, no clear arrangement is looked for. */
const MAX_COVER = 0.42;
const TRIES_PER_VERTEX = 260;
/** Beside a clash of one pixel: what a crossing costs, in font sizes, and what a pixel from a vertex's own place costs. */
const CROSSING_COST = 6;
const STRAYING_COST = 0.02;

/** In device pixels. */
export interface Room extends Size {
  ratio: number;
  minTextSize: number;
}

/** The size of text that suits a graph drawn at so many pixels to a unit. */
export function naturalTextSize(scale: number, { ratio, minTextSize }: Omit<Room, keyof Size>): number {
  return Math.round(Math.max(minTextSize, Math.min(24 * ratio, 9 * ratio + 0.14 * scale)));
}

/** Whole sizes, each about 7% smaller than the last. */
export function sizesDown(largest: number, smallest: number): number[] {
  const sizes = [];
  for (let size = largest; size >= smallest; size = Math.min(size - 1, Math.round(0.93 * size)))
    sizes.push(size);
  return sizes;
}

/** The points in the middle of the room. One axis may be scaled up to `stretch` times as much as the other. */
function scaledInto(points: readonly Point[], room: Room, margin: Size, stretch: number): Point[] {
  const [left = 0, right = 0] = extent(points, ({ x }) => x);
  const [top = 0, bottom = 0] = extent(points, ({ y }) => y);
  const fitting = (space: number, length: number): number =>
    Math.min(MAX_CELL_SIZE * room.ratio, Math.max(1, space) / length);
  const across = fitting(room.width - 2 * margin.width, right - left);
  const down = fitting(room.height - 2 * margin.height, bottom - top);
  return points.map(({ x, y }) => ({
    x: room.width / 2 + (x - (left + right) / 2) * Math.min(across, stretch * down),
    y: room.height / 2 + (y - (top + bottom) / 2) * Math.min(down, stretch * across),
  }));
}

/** Halfway to being evenly spaced along each axis. What was left of a vertex, or above it, stays so. */
export function evenedOut(points: readonly Point[]): Point[] {
  const [xs, ys] = (['x', 'y'] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low = 0, high = 0] = extent(values);
    const ranks = rank(values);
    const last = max(ranks) || 1;
    return values.map((_, index) => low + ((high - low) * ranks[index]) / last);
  });
  return points.map((point, index) => interpolate(point, { x: xs[index], y: ys[index] }, 0.5));
}

function coverOf({ vertices, labels, weights }: Lettering, room: Size): number {
  return (
    sum([...vertices, ...labels, ...weights], ({ width, height }) => width * height) /
    (room.width * room.height)
  );
}

/** Simulated annealing, on the vertices that have a clash. It stops as soon as there is none. */
export function untangle(arrangement: Arrangement, homes: readonly Point[]): boolean {
  const random = new Random(1);
  const fraction = (): number => random.below(2 ** 30) / 2 ** 30;
  const { size } = arrangement.lettering;
  const cells = range(homes.length);
  const costAt = (cell: Cell): number =>
    arrangement.clashAround(cell) +
    CROSSING_COST * size * arrangement.crossingsAt(cell) +
    STRAYING_COST * distanceBetween(arrangement.vertices[cell], homes[cell]);

  /** Makes a random change at a vertex, and returns what undoes it. */
  function change(cell: Cell): () => void {
    const { x, y } = arrangement.vertices[cell];
    const side = arrangement.sides[cell];
    const edges = arrangement.edgesAt[cell];
    const spots = edges.map((edge) => arrangement.spots[edge]);
    const reach = 10 * size * fraction() ** 2;
    const kind = fraction();
    if (kind < 0.75)
      arrangement.moveVertex(cell, { x: x + reach * (fraction() - 0.5), y: y + reach * (fraction() - 0.5) });
    if (kind > 0.55 && kind < 0.88) arrangement.putLabel(cell, random.below(SIDES.length));
    if (kind >= 0.88 && edges.length > 0)
      arrangement.putWeight(edges[random.below(edges.length)], random.below(SPOTS.length));
    return () => {
      arrangement.putLabel(cell, side);
      edges.forEach((edge, index) => arrangement.putWeight(edge, spots[index]));
      if (kind < 0.75) arrangement.moveVertex(cell, { x, y });
    };
  }

  const triesInTurn = 10;
  for (let tries = 0; tries < TRIES_PER_VERTEX * cells.length;) {
    const clashing = cells.filter((cell) => arrangement.clashAround(cell) > 0);
    if (clashing.length === 0) return true;
    const temperature = 0.25 * size * (1 - tries / (TRIES_PER_VERTEX * cells.length));
    for (const cell of clashing) {
      let cost = costAt(cell);
      for (let turn = 0; turn < triesInTurn; turn++) {
        const undo = change(cell);
        const next = costAt(cell);
        if (next < cost + temperature * fraction()) cost = next;
        else undo();
      }
      tries += triesInTurn;
    }
  }
  return arrangement.isClear;
}

/** Undefined where no clear arrangement is found. `scale` is the pixels to a unit at which the graph would just fit. */
export function fitGraph(graph: NamedGraph, room: Room, scale: number): Arrangement | undefined {
  if (graph.size > MAX_VERTICES_FITTED || drawnEdges(graph).length > MAX_EDGES_FITTED) return undefined;
  const legible = Math.max(room.minTextSize, LEGIBLE_TEXT_CSS_PX * room.ratio);
  const largest = naturalTextSize(scale, { ...room, minTextSize: legible });
  let moved: readonly Point[] | undefined;

  for (const size of sizesDown(largest, SMALLEST_TEXT_CSS_PX * room.ratio)) {
    const lettering = letteringOf(graph, size, 'full');
    if (coverOf(lettering, room) > MAX_COVER) continue;
    const arranged = (centres: readonly Point[]): Arrangement =>
      new Arrangement(graph, lettering, centres, boxOfSize(room)).placeTexts(2);
    const widest = max([...lettering.vertices, ...lettering.labels], ({ width }) => width) ?? 0;
    const margin = {
      width: widest / 2 + 0.5 * size,
      height: lettering.vertices[0].height / 2 + lettering.labels[0].height + 0.5 * size,
    };
    for (const stretch of [1, 1.4, 2]) {
      const arrangement = arranged(scaledInto(graph.vertices, room, margin, stretch));
      if (arrangement.isClear) return arrangement;
    }
    if (size > legible) continue;

    const homes = scaledInto(evenedOut(graph.vertices), room, margin, 4);
    // A smaller size goes on from where the last one got to.
    const arrangement = arranged(moved ?? homes);
    if (untangle(arrangement, homes)) return arrangement;
    moved = arrangement.vertices;
  }
  return undefined;
}
