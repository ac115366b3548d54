// A graph's arrangement at one scale, and what had to be left out of it. It is in pixels from the graph's own corner.
import { min, quantile, range } from 'd3-array';
import type { NamedGraph } from '../../graph/named-graph';
import { distanceBetween, type Point } from '../../graph/plane';
import type { Box } from '../geometry/boxes';
import { MIN_NUMBER_CSS_PX } from '../marks/numbers';
import { Arrangement, vertexShape } from './arrangement';
import { drawnEdges } from './edge-geometry';
import { MAX_VERTICES_FITTED, sizesDown } from './fit';
import { isDense, letteringOf, type Lettering } from './lettering';
import { overlap, type Shape } from './shapes';

export interface Figure {
  arrangement: Arrangement;
  /** By vertex, and by edge. */
  showsLabel: readonly boolean[];
  showsWeight: readonly boolean[];
  /** By vertex: whether its label lies over lines. */
  isCrossed: readonly boolean[];
}

export function clearFigure(arrangement: Arrangement): Figure {
  const { labels, weights } = arrangement;
  return {
    arrangement,
    showsLabel: labels.map(() => true),
    showsWeight: weights.map(() => true),
    isCrossed: labels.map(() => false),
  };
}

/** Whether the vertices stand apart, and most edges show enough of themselves to carry a weight. */
function hasRoom(graph: NamedGraph, lettering: Lettering, centres: readonly Point[]): boolean {
  const shapes = centres.map((centre, cell) => vertexShape(lettering, cell, centre));
  const touch = (one: Shape, other: Shape): boolean =>
    one.width === one.height && other.width === other.height
      ? distanceBetween(one, other) < (one.width + other.width) / 2 + 2
      : overlap(one, other, 2) > 0;
  if (shapes.some((shape, cell) => range(cell).some((other) => touch(shape, shapes[other])))) return false;
  const edges = isDense(graph) ? [] : drawnEdges(graph);
  const short = edges.filter(({ from, to }) => overlap(shapes[from], shapes[to], 0.8 * lettering.size) > 0);
  return short.length <= 0.2 * edges.length;
}

function roomiestLettering(
  graph: NamedGraph,
  centres: readonly Point[],
  sizes: readonly number[],
): Lettering | undefined {
  for (const size of sizes)
    for (const form of graph.size > MAX_VERTICES_FITTED
      ? (['brief'] as const)
      : (['full', 'brief'] as const)) {
      const lettering = letteringOf(graph, size, form);
      if (hasRoom(graph, lettering, centres)) return lettering;
    }
  return undefined;
}

/** Keeps each box that covers nothing kept so far. If that is under half of them, it keeps none. */
function keepClear(boxes: readonly Shape[], kept: Shape[]): boolean[] {
  const added: Shape[] = [];
  const shown = boxes.map((box) => {
    const covers = (other: Shape): boolean => overlap(box, other, -0.5) > 0;
    const isClear = !kept.some(covers) && !added.some(covers);
    if (isClear) added.push(box);
    return isClear;
  });
  if (2 * added.length < boxes.length) return boxes.map(() => false);
  kept.push(...added);
  return shown;
}

/** With the vertices where they are. A text that would cover another, or a vertex, is left out. */
export function crowdedFigure(
  graph: NamedGraph,
  centres: readonly Point[],
  bounds: Box,
  textSize: number,
  ratio: number,
): Figure {
  const smallest = Math.ceil(MIN_NUMBER_CSS_PX * ratio);
  const gaps = centres.map((centre) => min(centres, (other) => distanceBetween(centre, other) || undefined));
  const dotSize = Math.max(2 * ratio, Math.min(11 * ratio, 0.6 * (quantile(gaps, 0.1) ?? Infinity)));
  const lettering =
    roomiestLettering(graph, centres, sizesDown(textSize, smallest)) ?? letteringOf(graph, dotSize, 'dots');
  const arrangement = new Arrangement(graph, lettering, centres, bounds);
  const { vertices, labels, weights } = arrangement;
  if (lettering.size < smallest)
    return {
      arrangement,
      showsLabel: labels.map(() => false),
      showsWeight: weights.map(() => false),
      isCrossed: [],
    };

  arrangement.placeTexts(graph.size > MAX_VERTICES_FITTED ? 1 : 2);
  const kept = [...vertices];
  // Names come before weights, and weights before labels.
  const showsName = lettering.form === 'dots' ? keepClear(labels, kept) : undefined;
  const showsWeight = keepClear(weights, kept);
  return {
    arrangement,
    showsWeight,
    showsLabel: showsName ?? keepClear(labels, kept),
    isCrossed: labels.map((_, cell) => isDense(graph) || arrangement.labelClash(cell) > 0),
  };
}
