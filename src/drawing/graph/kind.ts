import { least, range } from 'd3-array';
import { formatList } from '../../algorithms/words';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { Job } from '../../graph/job';
import { distanceBetween, type Point } from '../../graph/plane';
import type { NamedGraph } from '../../graph/named-graph';
import { clipped, type Drawing } from '../drawing';
import { boxOfSize } from '../geometry/boxes';
import type { Viewport } from '../geometry/layout';
import type { Backdrop, CostStyle, PictureKind } from '../kind';
import { digitsOf } from '../marks/numbers';
import { polyline } from '../pens/outlines';
import type { Palette } from '../pens/palette';
import type { Pen } from '../pens/pen';
import type { Picture } from '../picture';
import { captionsOf } from './captions';
import { GraphGeometry } from './geometry';
import { GraphLayout } from './layout';
import { GraphPainter, sizeInVertex } from './painter';

function hasRoomForWeights({ captionSize, isDense, size }: GraphLayout, digits: number): boolean {
  // Some of an edge must still show on each side of its weight.
  return captionSize > 0 && !isDense && size >= (1.6 + 0.3 * digits) * captionSize;
}

/** One pixel wide, since a canvas draws thousands of such lines many times faster than wider ones. */
function drawDenseEdges(pen: Pen, layout: GraphLayout, palette: Palette): void {
  const segments = layout.graph.pairs.map((edge) => layout.segmentOf(edge));
  clipped(pen, layout, () => pen.shape(segments.map(polyline).join(''), { stroke: palette.edge, width: 1 }));
}

/** A graph as a textbook draws it. */
export class GraphKind implements PictureKind {
  readonly editor = 'graph';
  readonly geometry: GraphGeometry;
  readonly forms = ['graph', 'beads'] as const;
  readonly hasWalls = false;
  readonly presets = [];
  readonly hasCompass = false;
  readonly isNamedByUser = true;
  readonly maxNeighbours: number;
  private readonly weightDigits: number;
  readonly words: PictureKind['words'] = {
    title: 'Maze as a graph,',
    menuName: 'your graph',
    fileName: 'graph',
    neighbourOrder: 'Neighbours are tried, and ties are broken, in the order of the adjacency list.',
    directionTo: (_, neighbour) => this.graph.nameOf(neighbour),
    exits: (directions) => (directions.length > 0 ? `joined to ${formatList(directions)}` : 'no edges'),
  };

  constructor(private readonly graph: NamedGraph) {
    this.geometry = new GraphGeometry(graph);
    this.weightDigits = graph.edges.reduce((max, [, , weight]) => Math.max(max, String(weight).length), 1);
    this.maxNeighbours = Math.max(...graph.vertices.map((_, cell) => graph.neighbours(cell).length));
  }

  readonly canJoin = (): boolean => true;
  readonly costDigits = (): number => this.weightDigits;
  readonly turnsOf = (): number => 0;
  readonly heightForCosts = (): number => 0;
  readonly exportedSize = (fitting: number): number => fitting;
  readonly stageOf = (): number => 2;

  /** The nearest vertex in a direction, joined or not, or NO_CELL. One straight ahead counts as nearer. */
  cellTowards(cell: Cell, direction: Point): Cell {
    const from = this.geometry.centre(cell);
    const ahead = (to: Point): number => (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
    const penalty = (to: Point): number => distanceBetween(from, to) ** 3 / ahead(to) ** 2;
    const candidates = range(this.graph.size).filter((other) => ahead(this.geometry.centre(other)) > 0);
    return least(candidates, (other) => penalty(this.geometry.centre(other))) ?? NO_CELL;
  }

  layOut(viewport: Viewport): GraphLayout {
    return new GraphLayout(this.graph, viewport);
  }

  numberSize(picture: Picture, layout: GraphLayout): number {
    return sizeInVertex(layout, digitsOf(picture));
  }

  costStyle(_: Picture, layout: GraphLayout): CostStyle {
    return hasRoomForWeights(layout, this.weightDigits) ? 'weights' : 'no weights';
  }

  /** The edges of a dense graph are too many to draw at every step. */
  backdropOf(layout: GraphLayout, palette: Palette): Backdrop | undefined {
    if (!layout.isDense) return undefined;
    return { paint: (pen) => drawDenseEdges(pen, layout, palette), boxes: [boxOfSize(layout.canvas)] };
  }

  // eslint-disable-next-line require-yield -- a graph is small enough to paint in one slice
  *paintInSlices(drawing: Drawing<GraphLayout>): Job {
    const { picture, layout } = drawing;
    const captions = captionsOf(picture, layout);
    new GraphPainter(drawing, {
      vertices: layout.cellsInView(),
      edges: layout.isDense ? [] : this.graph.pairs,
      hasRoomForWeights: hasRoomForWeights(layout, this.weightDigits),
      names: 'plain',
      captionOf: (cell) => captions.names[cell],
      weightAt: (edge) => captions.weightAt(edge),
      // An edge may cross the view with both of its ends outside.
      showsEdgeTo: () => true,
    }).draw();
  }
}
