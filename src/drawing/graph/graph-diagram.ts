// A graph's figure in its place on the canvas.
import { least, range } from 'd3-array';
import type { Cell } from '../../graph/graph';
import type { NamedGraph } from '../../graph/named-graph';
import type { Point } from '../../graph/plane';
import type { Layout } from '../geometry/layout';
import { bendOf, SIDES } from './arrangement';
import { lineWidthFor, type Diagram, type LabelRoom } from './diagram';
import { curveBetween, drawnEdge, pointAt, shareAtRim, type Curve, type DrawnEdge } from './edge-geometry';
import type { Figure } from './figure';
import { disc, grown, type Shape } from './shapes';

/** From the top left, clockwise. */
const BADGE_DIRECTIONS = range(16).map((turn) => ({
  x: Math.cos(((turn + 10) * Math.PI) / 8),
  y: Math.sin(((turn + 10) * Math.PI) / 8),
}));

export type Share = 'all' | 'some' | 'none';

function shareOf(shown: readonly boolean[]): Share {
  if (!shown.includes(true)) return 'none';
  return shown.includes(false) ? 'some' : 'all';
}

export class GraphDiagram implements Diagram {
  readonly edges: readonly DrawnEdge[];
  readonly textSize: number;
  readonly line: number;
  readonly inside: Diagram['inside'];
  readonly showsLabels: Share;
  readonly showsWeights: Share;
  private readonly shapes: Shape[];

  constructor(
    private readonly graph: NamedGraph,
    private readonly layout: Layout,
    private readonly figure: Figure,
  ) {
    const { lettering, edges, vertices } = figure.arrangement;
    this.edges = edges;
    this.textSize = lettering.size;
    this.line = lineWidthFor(lettering.size, layout.ratio);
    this.inside = lettering.form === 'dots' ? 'nothing' : 'name';
    this.showsLabels = shareOf(figure.showsLabel);
    this.showsWeights = shareOf(figure.showsWeight);
    this.shapes = vertices.map((shape) => this.placed(shape));
  }

  get vertices(): Cell[] {
    return this.layout.cellsInView();
  }

  shapeOf(cell: Cell): Shape {
    return this.shapes[cell];
  }

  nameOf(cell: Cell): readonly string[] {
    return this.figure.arrangement.lettering.names[cell];
  }

  labelRoomOf(cell: Cell): LabelRoom | undefined {
    const { arrangement, showsLabel, isCrossed } = this.figure;
    if (!showsLabel[cell]) return undefined;
    return {
      box: this.placed(arrangement.labels[cell]),
      side: SIDES[arrangement.sides[cell]],
      isCrossed: isCrossed[cell],
    };
  }

  badgeAt(cell: Cell, size: number): Point {
    const { arrangement } = this.figure;
    const vertex = arrangement.vertices[cell];
    const rim = grown(vertex, 0.3 * size);
    const badges = BADGE_DIRECTIONS.map(({ x, y }) => {
      const ray = curveBetween(vertex, { x: vertex.x + x * rim.width, y: vertex.y + y * rim.height });
      return disc(pointAt(ray, shareAtRim(ray, rim, 0, 1)), 0.36 * size);
    });
    const clash = (badge: Shape): number =>
      arrangement.clashOf(badge) + arrangement.clashWithVertices(badge, 0, cell);
    return this.placed(least(badges, clash) ?? vertex);
  }

  edgeBetween(from: Cell, to: Cell): DrawnEdge | undefined {
    const { graph } = this;
    if (graph.isLinked(from, to)) return drawnEdge(graph, from, to);
    return graph.isLinked(to, from) ? drawnEdge(graph, to, from) : undefined;
  }

  curveOf({ from, to, isCurved }: DrawnEdge): Curve {
    const first = this.shapes[from];
    const last = this.shapes[to];
    return curveBetween(first, last, isCurved ? bendOf(first, last, this.textSize) : 0);
  }

  weightOf({ from, to }: DrawnEdge): Shape | undefined {
    const { arrangement, showsWeight } = this.figure;
    const index = arrangement.edgesAt[from].find(
      (each) => this.edges[each].from === from && this.edges[each].to === to,
    );
    return index !== undefined && showsWeight[index] ? this.placed(arrangement.weights[index]) : undefined;
  }

  private placed(shape: Shape): Shape {
    return { ...shape, x: shape.x + this.layout.left, y: shape.y + this.layout.top };
  }
}
