// Fits a small graph to its room, with the largest text at which nothing overlaps. It keeps the graph's own shape
// if it can, then stretches it, and only then moves its vertices. One graph in one room always gets the same fit.
import { extent, max, sum } from 'd3-array';
import type { NamedGraph } from '../../graph/named-graph';
import { type Point } from '../../graph/plane';
import { boxOfSize, type Size } from '../geometry/boxes';
import { MAX_CELL_SIZE } from '../view';
import { Arrangement } from './arrangement';
import { drawnEdges } from './edge-geometry';
import { letteringOf, type Lettering } from './lettering';
import { spreadOut } from './spread';
import { Untangler } from './untangler';

/** A larger graph would take too long, and is zoomed instead. */
export const MAX_VERTICES_FITTED = 40;
const MAX_EDGES_FITTED = 80;
const SMALLEST_TEXT_CSS_PX = 11;
/** Vertices are moved to get text of this size. A graph of a few has a shape worth keeping, so its text may be smaller. */
const WANTED_TEXT_CSS_PX = 16;
const FEW_VERTICES = 10;
/** With a larger share of the room under vertices and texts, no clear arrangement is looked for. */
const MAX_COVER = 0.42;
/** How much more one axis may be scaled than the other. */
const STRETCHES = [1, 1.4, 2];
const MAX_STRETCH = 4;

/** The most room that a phone gives a picture, in CSS pixels. */
const PHONE = { width: 320, height: 480 };

/** In a room as small as a card's picture, moving vertices is not worth the wait. In CSS pixels. */
const THUMBNAIL = { width: 320, height: 200 };

const isFitted = (graph: NamedGraph): boolean =>
  graph.size <= MAX_VERTICES_FITTED && drawnEdges(graph).length <= MAX_EDGES_FITTED;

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

/** From the middle of an outermost vertex to the edge of the room. */
function marginFor({ vertices, labels, size }: Lettering): Size {
  const widest = max([...vertices, ...labels], ({ width }) => width) ?? 0;
  return { width: (widest + size) / 2, height: (vertices[0].height + size) / 2 + labels[0].height };
}

function spreadInto(graph: NamedGraph, room: Room, margin: Size): readonly Point[] {
  const { width: x, height: y } = margin;
  const box = { x, y, width: Math.max(1, room.width - 2 * x), height: Math.max(1, room.height - 2 * y) };
  return spreadOut(scaledInto(graph.vertices, room, margin, MAX_STRETCH), drawnEdges(graph), box);
}

function coverOf({ vertices, labels, weights }: Lettering, room: Size): number {
  return (
    sum([...vertices, ...labels, ...weights], ({ width, height }) => width * height) /
    (room.width * room.height)
  );
}

/** The arrangement with the largest of these sizes that is clear with the graph's own shape, stretched if need be. */
function fitUnmoved(graph: NamedGraph, room: Room, sizes: readonly number[]): Arrangement | undefined {
  for (const size of sizes) {
    const lettering = letteringOf(graph, size, 'full');
    if (coverOf(lettering, room) > MAX_COVER) continue;
    for (const stretch of STRETCHES) {
      const centres = scaledInto(graph.vertices, room, marginFor(lettering), stretch);
      const arrangement = new Arrangement(graph, lettering, centres, boxOfSize(room));
      if (arrangement.hasClearVertices && arrangement.placeTexts(2).isClear) return arrangement;
    }
  }
  return undefined;
}

/** Moves the vertices until the smallest size is clear, and goes on from there to each larger size while it can. */
function fitMoved(
  graph: NamedGraph,
  room: Room,
  sizes: readonly number[],
  homesWithin: (margin: Size) => readonly Point[],
): Arrangement | undefined {
  let best: Arrangement | undefined;
  let untangler: Untangler | undefined;
  for (const size of [...sizes].reverse()) {
    const lettering = letteringOf(graph, size, 'full');
    if (coverOf(lettering, room) > MAX_COVER) break;
    untangler ??= new Untangler(homesWithin(marginFor(lettering)));
    const next = new Arrangement(graph, lettering, best?.vertices ?? untangler.homes, boxOfSize(room));
    if (best) next.placeTextsAs(best);
    if (!untangler.clear(next)) break;
    best = next;
  }
  return best;
}

/** In CSS pixels: about the height at which a graph can be fitted on a phone, or 0 for one that is never fitted. */
export function heightOnPhone(graph: NamedGraph): number {
  if (!isFitted(graph)) return 0;
  const cover = coverOf(letteringOf(graph, SMALLEST_TEXT_CSS_PX, 'full'), PHONE);
  return Math.round(PHONE.height * Math.min(1, cover / (0.55 * MAX_COVER)));
}

/** Undefined where no clear arrangement is found. `scale` is the pixels to a unit at which the graph would just fit. */
export function fitGraph(graph: NamedGraph, room: Room, scale: number): Arrangement | undefined {
  if (!isFitted(graph)) return undefined;
  const { ratio, minTextSize } = room;
  const wanted = Math.max(minTextSize, WANTED_TEXT_CSS_PX * ratio);
  const sizes = sizesDown(
    naturalTextSize(scale, { ratio, minTextSize: wanted }),
    SMALLEST_TEXT_CSS_PX * ratio,
  );
  const enough = (graph.size <= FEW_VERTICES ? 0.8 : 0.9) * wanted;
  let best = fitUnmoved(graph, room, sizes);
  if (room.width < THUMBNAIL.width * ratio && room.height < THUMBNAIL.height * ratio) return best;
  const improve = (homesWithin: (margin: Size) => readonly Point[]): void => {
    const reached = best?.lettering.size ?? 0;
    const larger = sizes.filter((size) => size > reached && size <= wanted + 1);
    if (reached < enough) best = fitMoved(graph, room, larger, homesWithin) ?? best;
  };
  // A graph that fits as it is with smaller text may need only a nudge.
  if (best) improve((margin) => scaledInto(graph.vertices, room, margin, Math.max(...STRETCHES)));
  improve((margin) => spreadInto(graph, room, margin));
  return best;
}
