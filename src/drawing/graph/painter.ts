import { NO_CELL, UNREACHED, type Cell } from '../../graph/graph';
import { distanceBetween, towards, type Point } from '../../graph/plane';
import type { Pair } from '../../graph/named-graph';
import { longestName } from '../../maze/maze-or-graph';
import { FOUND, LISTED, ON_PATH, type Board } from '../../run/board';
import { searchAt } from '../../run/trace-table';
import type { Drawing } from '../drawing';
import type { Layout } from '../geometry/layout';
import { floorColours } from '../marks/floor-colours';
import { digitsOf, drawNumber, minLegibleSize } from '../marks/numbers';
import { arrowsOf, hasArrows, routesOf, type Route } from '../marks/routes';
import { letterOf, symbol, type SymbolName } from '../marks/symbols';
import { drawVariableTags } from '../marks/variable-tags';
import { arrowhead, circle, polygon, roundedBox, polyline } from '../pens/outlines';
import { fromPixel, textColourOn } from '../pens/palette';
import { DIGIT_WIDTH } from '../pens/font';
import type { Style } from '../pens/pen';
import { pathColour, showsCosts, type Marker } from '../picture';
import type { Caption } from './captions';

/** The vertices and edges to draw: a graph's own, or a maze's cells and passages. */
export interface Diagram {
  vertices: readonly Cell[];
  edges: readonly Pair[];
  hasRoomForWeights: boolean;
  /** How the names beside the vertices are written. */
  names: 'plain' | 'faint' | 'none';
  captionOf(cell: Cell): Caption;
  weightAt(edge: Pair): Point;
  /** Whether an edge to this vertex may be in view. */
  showsEdgeTo(cell: Cell): boolean;
}

/** The font size that fits this many digits in a vertex, or 0 where it would be too small to read. */
export function sizeInVertex(layout: Layout, digits: number): number {
  const { vertexRadius: radius, minTextSize, ratio } = layout;
  const fitting = Math.min(1.35 * radius, (1.9 * radius) / (DIGIT_WIDTH * digits));
  const size = Math.min(fitting, Math.max(0.85 * radius, minTextSize, 13 * ratio));
  return digits > 0 && size >= minLegibleSize(layout) ? size : 0;
}

/** Draws a frame as vertices and edges. */
export class GraphPainter {
  private readonly board: Board;
  private readonly radius: number;
  private readonly line: number;
  private readonly numberSize: number;
  private readonly longestName: number;
  private readonly hasWeights: boolean;
  private readonly namedInside = new Set<Cell>();

  constructor(
    private readonly drawing: Drawing,
    private readonly diagram: Diagram,
  ) {
    const { picture, layout } = drawing;
    this.board = picture.frame.board;
    this.radius = layout.vertexRadius;
    this.line = Math.max(layout.ratio, Math.min(2.5 * layout.ratio, this.radius / 9));
    this.numberSize = sizeInVertex(layout, digitsOf(picture));
    this.longestName = longestName(picture.frame.timeline.plan.grid);
    this.hasWeights = showsCosts(picture.frame) && diagram.hasRoomForWeights;
  }

  draw(): void {
    const { pen, picture, layout, palette } = this.drawing;
    const { board } = this;
    const { vertices: cells, edges } = this.diagram;
    for (const edge of [picture.wall, picture.pointedWall]) if (edge) this.lightEdge(edge);
    this.stroke(edges, { stroke: palette.edge, width: this.line });
    // Where edges are short, arrows would hide the path.
    const isOnPath = (cell: Cell): boolean => (board.flags[cell] & ON_PATH) !== 0;
    const arrows = (hasArrows(picture, layout) ? arrowsOf(picture, layout) : []).filter(
      (ends) => !ends.every(isOnPath),
    );
    this.stroke(arrows, { stroke: palette.focus, width: 1.6 * this.line });
    for (const route of routesOf(picture, palette)) this.route(route);
    for (const arrow of arrows) this.arrow(arrow);
    if (this.hasWeights) for (const edge of edges) this.weight(edge);
    const halos = cells
      .filter(isOnPath)
      .map((cell) => circle(layout.centre(cell), this.radius + 3 * this.line));
    pen.shape(halos.join(''), { fill: palette[pathColour(picture)] });
    const floorOf = floorColours(picture, palette, palette.waiting);
    for (const cell of cells) this.vertex(cell, floorOf(cell));
    for (const marker of picture.markers) if (layout.shows(marker.cell)) this.marker(marker);
    for (const cell of picture.manyGoals ? cells.filter(picture.manyGoals.has) : [])
      this.marker({ role: 'goal', cell });
    for (const cell of [...picture.ties, ...(picture.annotations?.circles ?? [])]) this.ring('tie', cell);
    for (const { symbol, cell } of picture.rings) this.ring(symbol, cell);
    if (picture.pointed !== NO_CELL) this.ring('pointed', picture.pointed);
    for (const cell of cells) this.caption(cell);
    drawVariableTags(this.drawing, this.radius);
  }

  /** An edge's line, with a gap for its weight. */
  private outlineOf([one, other]: Pair): string {
    const { layout } = this.drawing;
    const from = layout.centre(one);
    const to = layout.centre(other);
    if (!this.hasWeights || !this.board.maze.isLinked(one, other)) return polyline([from, to]);
    const at = this.diagram.weightAt([one, other]);
    const level = Math.abs(to.x - from.x) / (distanceBetween(from, to) || 1);
    const digits = String(this.board.maze.cost(one, other)).length;
    const gap = layout.captionSize * (0.7 + level * DIGIT_WIDTH * (digits / 2 - 0.6)) + this.line;
    return polyline([from, towards(at, from, gap)]) + polyline([towards(at, to, gap), to]);
  }

  private stroke(edges: readonly Pair[], style: Style): void {
    const { pen } = this.drawing;
    pen.shape(edges.map((edge) => this.outlineOf(edge)).join(''), style);
  }

  /** Highlights an edge, or shows it dotted if it does not exist. */
  private lightEdge([one, other]: Pair): void {
    const { pen, layout, palette } = this.drawing;
    const { line } = this;
    const style: Style = this.board.maze.isLinked(one, other)
      ? { stroke: `${palette.ember}88`, width: 7 * line }
      : { stroke: palette['waiting-edge'], width: 1.5 * line, dash: [0.01, 3 * line] };
    pen.shape(polyline([layout.centre(one), layout.centre(other)]), style);
  }

  private route({ cells, colour, isDotted }: Route): void {
    const edges: Pair[] = [];
    for (let index = 1; index < cells.length; index++)
      if (this.diagram.showsEdgeTo(cells[index])) edges.push([cells[index - 1], cells[index]]);
    const width = (isDotted ? 4 : 3.4) * this.line;
    this.stroke(edges, { stroke: colour, width, dash: isDotted ? [0.01, 1.5 * width] : undefined });
  }

  /** An arrowhead beside a vertex, pointing to the vertex that it came from. */
  private arrow([cell, parent]: Pair): void {
    const { pen, layout, palette } = this.drawing;
    const from = layout.centre(cell);
    const to = layout.centre(parent);
    const slant = distanceBetween(from, to) / Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const rim = this.radius * (this.isWaiting(cell) ? Math.min(1.25, 0.94 * slant) : 1) + this.line;
    const length = Math.min(6.5 * this.line, 0.13 * distanceBetween(from, to));
    const outline = arrowhead(towards(from, to, rim), towards(from, to, rim + length), 1.1 * length);
    pen.shape(outline, { stroke: palette.card, width: this.line });
    pen.shape(outline, { fill: palette.focus });
  }

  private weight(edge: Pair): void {
    const { pen, layout, palette } = this.drawing;
    pen.text(String(this.board.maze.cost(...edge)), this.diagram.weightAt(edge), {
      size: layout.captionSize,
      colour: palette.ink,
      weight: 500,
      isSlanted: true,
    });
  }

  private isWaiting(cell: Cell): boolean {
    const { picture } = this.drawing;
    const { annotations, frame } = picture;
    if (annotations) return annotations.rings.has(cell);
    return !frame.span.algorithm.list?.isPath && (this.board.flags[cell] & (LISTED | FOUND)) !== 0;
  }

  private vertex(cell: Cell, floor: number): void {
    const { pen, picture, layout, palette } = this.drawing;
    const { radius, board } = this;
    const centre = layout.centre(cell);
    const isCurrent = cell === (picture.annotations ?? board.marks).current;
    const isWaiting = !isCurrent && this.isWaiting(cell);
    const rim = isWaiting ? palette['waiting-edge'] : board.isCarved(cell) ? palette.ink : undefined;
    pen.shape(isWaiting ? roundedBox(centre, 1.88 * radius) : circle(centre, radius), {
      fill: isCurrent ? palette.ink : fromPixel(floor),
      stroke: rim,
      width: 1.2 * this.line,
    });
    if (board.isFromGoal(cell))
      pen.shape(polygon({ x: centre.x, y: centre.y + radius }, 0.28 * radius, 4), { fill: palette.goal });
    this.label(cell, isCurrent ? palette.card : textColourOn(floor, palette));
  }

  /** Writes a vertex's number in it, or a short name while there are no numbers. */
  private label(cell: Cell, colour: string): void {
    const { pen, picture, layout } = this.drawing;
    const { board, numberSize, longestName } = this;
    const write = (text: string, digits = text.length): boolean => {
      const fitting = sizeInVertex(layout, digits);
      if (fitting > 0) pen.text(text, layout.centre(cell), { size: fitting, colour });
      return fitting > 0;
    };
    const { lines } = this.diagram.captionOf(cell);
    if (picture.annotations?.labels.size) write(picture.annotations.labels.get(cell) ?? '');
    else if (numberSize > 0 && board.distance[cell] !== UNREACHED)
      drawNumber(this.drawing, cell, { size: numberSize, colour }, 1.6 * this.radius);
    else if (numberSize > 0) write(searchAt(picture.frame)?.algorithm.rating ? '∞' : '');
    else if (lines.length === 1 && longestName <= 3 && write(lines[0], longestName))
      this.namedInside.add(cell);
  }

  /** Writes a vertex's name beside it, over any ring. */
  private caption(cell: Cell): void {
    const { pen, layout, palette } = this.drawing;
    const { diagram } = this;
    const size = layout.captionSize;
    if (size === 0 || diagram.names === 'none' || this.namedInside.has(cell)) return;
    const { lines, middle } = diagram.captionOf(cell);
    lines.forEach((text, index) => {
      const at = { x: middle.x, y: middle.y + 1.05 * size * (index - (lines.length - 1) / 2) };
      const isFaint = index > 0 || diagram.names === 'faint';
      const style = isFaint ? { size, colour: palette.muted, weight: 450 } : { size, colour: palette.ink };
      pen.text(text, at, style);
    });
  }

  /** A marker sits on its vertex's rim. Two markers on one vertex sit opposite each other. */
  private marker({ role, cell }: Marker): void {
    const { pen, picture, layout, palette } = this.drawing;
    const { radius } = this;
    const { x, y } = layout.centre(cell);
    const { badgeDirection } = this.diagram.captionOf(cell);
    const size = Math.max(15 * layout.ratio, Math.min(1.15 * radius, 34 * layout.ratio));
    const isSecond = picture.markers.find((other) => other.cell === cell)?.role !== role;
    const reach = (radius + 0.22 * size) * (isSecond ? -1 : 1);
    const at = { x: x + badgeDirection.x * reach, y: y + badgeDirection.y * reach };
    const { outline, style, ink } = symbol(role, at, size, palette);
    pen.shape(outline, style);
    if (size < 21 * layout.ratio || 0.46 * size < layout.minTextSize) return;
    const letter = letterOf(role, picture.frame.timeline.plan.grid);
    pen.text(letter, at, { size: 0.46 * size, colour: ink, weight: 700 });
  }

  private ring(name: SymbolName, cell: Cell): void {
    const { pen, layout, palette } = this.drawing;
    if (!layout.shows(cell, 1)) return;
    const size = (name === 'tie' ? 3.3 : 2.75) * this.radius;
    const { outline, style } = symbol(name, layout.centre(cell), size, palette);
    pen.shape(outline, { ...style, fill: undefined, width: 1.5 * this.line });
  }
}
