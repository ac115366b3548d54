import { least, min, range } from 'd3-array';
import { LruCache } from '../../graph/cache';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { NamedGraph } from '../../graph/named-graph';
import { distanceToSegment, type Point } from '../../graph/plane';
import { Layout, MARGIN_CSS_PX, type Viewport } from '../geometry/layout';
import { MAX_CELL_SIZE } from '../view';
import type { Arrangement } from './arrangement';
import { drawnEdges, segmentsOf, type DrawnEdge } from './edge-geometry';
import { clearFigure, crowdedFigure, isWhole, type Figure } from './figure';
import { fitGraph, naturalTextSize } from './fit';
import { GraphGeometry } from './geometry';
import { GraphDiagram } from './graph-diagram';
import { gapTo } from './shapes';

/** How near a point must be to a vertex or an edge to be on it, and to an edge where nothing else can be picked. */
const REACH_CSS_PX = { vertex: 6, edge: 14, onlyEdges: 32 };

/** A graph on a canvas of one size, whatever the zoom. */
interface Fit {
  geometry: GraphGeometry;
  /** Where everything is clear with no zoom. */
  arrangement?: Arrangement;
  /** By scale, so that a pan arranges nothing anew. */
  figures: LruCache<number, Figure>;
}

function makeFit(graph: NamedGraph, { width, height, ratio = 1, minTextSize = 0, sheet }: Viewport): Fit {
  const plain = new GraphGeometry(graph.vertices, sheet);
  const figures = new LruCache<number, Figure>(2);
  const margins = 2 * MARGIN_CSS_PX * ratio;
  const room = { width: width - margins, height: height - margins, ratio, minTextSize };
  const scale = Math.floor(
    Math.min(room.width / plain.width, room.height / plain.height, MAX_CELL_SIZE * ratio),
  );
  // In the editor a vertex must stay where it was put.
  const arrangement = sheet || scale < 2 ? undefined : fitGraph(graph, room, scale);
  if (!arrangement) return { geometry: plain, figures };

  const points = arrangement.vertices.map(({ x, y }) => ({ x: x / scale, y: y / scale }));
  // A hair smaller than the room, so that rounding cannot make the layout choose a smaller scale.
  const bounds = { x: 0, y: 0, width: (room.width - 0.01) / scale, height: (room.height - 0.01) / scale };
  return { geometry: new GraphGeometry(points, bounds), arrangement, figures };
}

const fits = new WeakMap<NamedGraph, LruCache<string, Fit>>();

function fitOf(graph: NamedGraph, viewport: Viewport): Fit {
  const { width, height, ratio, minTextSize, sheet } = viewport;
  const key = JSON.stringify([width, height, ratio, minTextSize, sheet]);
  const cache = fits.get(graph) ?? new LruCache<string, Fit>(6);
  const fit = cache.get(key) ?? makeFit(graph, viewport);
  fits.set(graph, cache.set(key, fit));
  return fit;
}

export class GraphLayout extends Layout<GraphGeometry> {
  readonly detail = 'drawing';
  readonly comfortableSize: number;
  readonly overhang = Math.max(1, Math.round(Math.min(this.size / 12, 6 * this.ratio)));
  readonly markRadius: number;
  readonly diagram: GraphDiagram;

  constructor(
    readonly graph: NamedGraph,
    viewport: Viewport,
  ) {
    const fit = fitOf(graph, viewport);
    super(fit.geometry, viewport);
    const figure = fit.figures.get(this.size) ?? this.figureOf(fit);
    fit.figures.set(this.size, figure);
    this.diagram = new GraphDiagram(graph, this, figure);
    this.markRadius = 0.65 * figure.arrangement.vertices[0].height;
    // Zooming is offered wherever it could bring back what was left out.
    if (fit.arrangement) this.comfortableSize = 0;
    else this.comfortableSize = isWhole(figure) && !this.isZoomed ? 32 : MAX_CELL_SIZE;
  }

  override cellAt(point: Point): Cell {
    const gap = (cell: Cell): number => gapTo(this.diagram.shapeOf(cell), point);
    const nearest = least(this.cellsInView(), gap);
    return nearest !== undefined && gap(nearest) <= REACH_CSS_PX.vertex * this.ratio ? nearest : NO_CELL;
  }

  nearestEdge(point: Point): [Cell, Cell] | undefined {
    return this.edgeWithin(point, REACH_CSS_PX.onlyEdges);
  }

  edgeAt(point: Point): [Cell, Cell] | undefined {
    return this.edgeWithin(point, REACH_CSS_PX.edge);
  }

  /** A new vertex may go anywhere. */
  takesPress(): boolean {
    return true;
  }

  /** A weight counts as a part of its edge. */
  private edgeWithin(point: Point, reach: number): [Cell, Cell] | undefined {
    if (this.cellAt(point) !== NO_CELL) return undefined;
    const gap = (edge: DrawnEdge): number => {
      const weight = this.diagram.weightOf(edge);
      if (weight && gapTo(weight, point) <= 0) return -1;
      return (
        min(segmentsOf(this.diagram.curveOf(edge)), (segment) => distanceToSegment(point, segment)) ??
        Infinity
      );
    };
    const nearest = least(drawnEdges(this.graph), gap);
    return nearest && gap(nearest) < reach * this.ratio ? [nearest.from, nearest.to] : undefined;
  }

  private figureOf({ arrangement }: Fit): Figure {
    if (arrangement && !this.isZoomed) return clearFigure(arrangement);
    const { size, ratio, room, left, top, width, height } = this;
    const centres = range(this.graph.size).map((cell) => {
      const { x, y } = this.geometry.centre(cell);
      return { x: x * size, y: y * size };
    });
    const bounds = this.isZoomed
      ? { x: 0, y: 0, width, height }
      : { ...room, x: room.x - left, y: room.y - top };
    return crowdedFigure(this.graph, centres, bounds, naturalTextSize(size, this), ratio);
  }
}
