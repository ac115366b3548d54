// A graph's arrangement at one scale, and what had to be left out of it. It is in pixels from the graph's own corner.
import { min, quantile, range } from 'd3-array';
import type { NamedGraph } from '../../graph/named-graph';
import { distanceBetween, type Point } from '../../graph/plane';
import type { Box } from '../geometry/boxes';
import { MIN_NUMBER_CSS_PX } from '../marks/numbers';
import { Arrangement, GAPS, SPOTS, vertexShape } from './arrangement';
import { drawnEdges } from './edge-geometry';
import { MAX_VERTICES_FITTED, sizesDown } from './fit';
import { isDense, letteringOf, type Lettering } from './lettering';
import { overlap, type Shape } from './shapes';

/** So that zooming into a large graph makes room, and not only larger text. */
const MAX_TEXT_IN_LARGE_CSS_PX = 18;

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

export function isWhole({ showsLabel, showsWeight }: Figure): boolean {
  return !showsLabel.includes(false) && !showsWeight.includes(false);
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

/** Keeps each box that is allowed and covers nothing kept so far. If that is under half of them, it keeps none. */
function keepClear(boxes: readonly Shape[], kept: Shape[], isAllowed: (index: number) => boolean): boolean[] {
  const added: Shape[] = [];
  const shown = boxes.map((box, index) => {
    const covers = (other: Shape): boolean => overlap(box, other, -0.5) > 0;
    const isClear = isAllowed(index) && !kept.some(covers) && !added.some(covers);
    if (isClear) added.push(box);
    return isClear;
  });
  if (2 * added.length < boxes.length) return boxes.map(() => false);
  kept.push(...added);
  return shown;
}

/** Leaves out a text that would cover another or a vertex, or could be taken for another's. */
function withClashesLeftOut(graph: NamedGraph, arrangement: Arrangement): Figure {
  const { vertices, labels, weights, spots, lettering } = arrangement;
  const isLarge = graph.size > MAX_VERTICES_FITTED;
  const hasDots = lettering.form === 'dots';
  arrangement.placeTexts(isLarge ? 1 : 2);
  const kept = [...vertices];
  const keepLabels = (): boolean[] =>
    keepClear(
      labels,
      kept,
      (cell) =>
        arrangement.clashWithVertices(labels[cell], GAPS.own, cell) === 0 &&
        arrangement.overhangOf(labels[cell]) < lettering.size,
    );
  // Names come before weights, and weights before labels.
  const showsName = hasDots ? keepLabels() : undefined;
  const showsWeight = keepClear(
    weights,
    kept,
    (edge) => !(hasDots && isLarge) && (SPOTS[spots[edge]].side === 0 || arrangement.weightClash(edge) === 0),
  );
  return {
    arrangement,
    showsWeight,
    showsLabel: showsName ?? keepLabels(),
    isCrossed: labels.map((_, cell) => isDense(graph) || arrangement.labelClash(cell) > 0),
  };
}

/** For a graph with no room for names in its vertices. */
function dottedFigure(graph: NamedGraph, centres: readonly Point[], bounds: Box, ratio: number): Figure {
  const gaps = centres.map((centre) => min(centres, (other) => distanceBetween(centre, other) || undefined));
  const size = Math.max(2 * ratio, Math.min(11 * ratio, 0.6 * (quantile(gaps, 0.1) ?? Infinity)));
  const arrangement = new Arrangement(graph, letteringOf(graph, size, 'dots'), centres, bounds);
  if (size >= MIN_NUMBER_CSS_PX * ratio) return withClashesLeftOut(graph, arrangement);
  const none = (boxes: readonly Shape[]): boolean[] => boxes.map(() => false);
  return {
    arrangement,
    showsLabel: none(arrangement.labels),
    showsWeight: none(arrangement.weights),
    isCrossed: [],
  };
}

/** With the vertices where they are, and text no larger than `textSize`. */
export function crowdedFigure(
  graph: NamedGraph,
  centres: readonly Point[],
  bounds: Box,
  textSize: number,
  ratio: number,
): Figure {
  const smallest = Math.ceil(MIN_NUMBER_CSS_PX * ratio);
  const isLarge = graph.size > MAX_VERTICES_FITTED;
  const largest = isLarge ? Math.min(textSize, Math.round(MAX_TEXT_IN_LARGE_CSS_PX * ratio)) : textSize;
  const size = sizesDown(largest, smallest).find((each) =>
    hasRoom(graph, letteringOf(graph, each, 'brief'), centres),
  );
  if (size === undefined) return dottedFigure(graph, centres, bounds, ratio);
  const figureWith = (lettering: Lettering): Figure =>
    withClashesLeftOut(graph, new Arrangement(graph, lettering, centres, bounds));
  if (isLarge) return figureWith(letteringOf(graph, size, 'brief'));

  const smaller = Math.min(size, Math.round(Math.max(11 * ratio, 0.75 * size)));
  for (const each of new Set([size, smaller])) {
    const lettering = letteringOf(graph, each, 'full');
    const figure = hasRoom(graph, lettering, centres) && figureWith(lettering);
    if (figure && isWhole(figure)) return figure;
  }
  return figureWith(letteringOf(graph, smaller, 'brief'));
}
