import { NO_CELL, type Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import { FOUND, IN_TREE, LISTED, ON_PATH, type Board } from '../../run/board';
import type { Drawing } from '../drawing';
import { floorColours } from '../marks/floor-colours';
import { minLegibleSize } from '../marks/numbers';
import { letterOf, symbol, type SymbolName } from '../marks/symbols';
import { drawVariableTags } from '../marks/variable-tags';
import { textWidth } from '../pens/font';
import { cross, polygon, tick } from '../pens/outlines';
import { fromPixel, textColourOn } from '../pens/palette';
import { pathColour, type Marker, type MarkerRole } from '../picture';
import type { Diagram } from './diagram';
import { EdgePainter } from './edge-painter';
import { drawLabel, labelAt } from './labels';
import { LINE_HEIGHT } from './lettering';
import { grown, outlineOf, type Shape } from './shapes';

const MARKER_COLOURS = { start: 'start', goal: 'goal', root: 'far', a: 'far', b: 'far' } as const;
/** However small the vertices are, the start and the goal can be found. */
const MIN_BADGE_CSS_PX = 24;

/** Draws a frame as vertices and edges. */
export class GraphPainter {
  private readonly board: Board;
  private readonly line: number;
  private readonly markers: readonly Marker[];
  private readonly roles: ReadonlyMap<Cell, MarkerRole>;

  constructor(
    private readonly drawing: Drawing,
    private readonly diagram: Diagram,
  ) {
    const { picture, layout } = drawing;
    const goals = picture.manyGoals ? diagram.vertices.filter(picture.manyGoals.has) : [];
    this.board = picture.frame.board;
    this.line = diagram.line;
    this.markers = [
      ...picture.markers.filter(({ cell }) => layout.shows(cell)),
      ...goals.map((cell): Marker => ({ role: 'goal', cell })),
    ];
    this.roles = new Map(this.markers.map(({ cell, role }) => [cell, role]));
  }

  draw(): void {
    const { drawing, diagram } = this;
    const { picture, palette } = drawing;
    const { vertices } = diagram;
    new EdgePainter(drawing, diagram, (cell) => this.rimOf(cell)).draw();
    const floorOf = floorColours(picture, palette, palette.waiting);
    for (const cell of vertices) this.vertex(cell, floorOf(cell));
    for (const cell of [...picture.ties, ...(picture.annotations?.circles ?? [])]) this.ring('tie', cell);
    for (const { symbol, cell } of picture.rings) this.ring(symbol, cell);
    if (picture.pointed !== NO_CELL) this.ring('pointed', picture.pointed);
    for (const cell of vertices) drawLabel(drawing, diagram, cell);
    for (const marker of this.markers) this.badge(marker);
    drawVariableTags(drawing, diagram.shapeOf(0).height / 2 + this.line);
  }

  private isCurrent(cell: Cell): boolean {
    return cell === (this.drawing.picture.annotations ?? this.board.marks).current;
  }

  private isWaiting(cell: Cell): boolean {
    const { annotations, frame } = this.drawing.picture;
    if (this.isCurrent(cell)) return false;
    if (annotations) return annotations.rings.has(cell);
    return !frame.span.algorithm.list?.isPath && (this.board.flags[cell] & (LISTED | FOUND)) !== 0;
  }

  /** A waiting vertex has corners. */
  private shapeOf(cell: Cell): Shape {
    const shape = this.diagram.shapeOf(cell);
    return this.isWaiting(cell) ? { ...shape, cornerRadius: 0.42 * shape.cornerRadius } : shape;
  }

  /** Where an arrowhead stops. */
  private rimOf(cell: Cell): Shape {
    return grown(this.shapeOf(cell), (this.roles.has(cell) ? 2.7 : 0.6) * this.line);
  }

  private vertex(cell: Cell, floor: number): void {
    const { pen, picture, palette } = this.drawing;
    const { board, line } = this;
    const shape = this.shapeOf(cell);
    const role = this.roles.get(cell);
    if (role)
      pen.shape(outlineOf(grown(shape, 2 * line)), {
        fill: palette.card,
        stroke: palette[MARKER_COLOURS[role]],
        width: 1.3 * line,
      });
    const flags = board.flags[cell];
    const plainRim = this.isWaiting(cell)
      ? palette['waiting-edge']
      : board.isCarved(cell)
        ? palette.ink
        : undefined;
    const boldRim =
      flags & ON_PATH ? palette[pathColour(picture)] : flags & IN_TREE ? palette.focus : undefined;
    const isCurrent = this.isCurrent(cell);
    pen.shape(outlineOf(shape), {
      fill: isCurrent ? palette.ink : fromPixel(floor),
      stroke: boldRim ?? plainRim,
      width: (boldRim ? 2 : 1.1) * line,
    });
    if (board.isFromGoal(cell))
      pen.shape(polygon({ x: shape.x, y: shape.y + shape.height / 2 }, 0.16 * shape.height, 4), {
        fill: palette.goal,
      });
    this.writeInside(cell, shape, isCurrent ? palette.card : textColourOn(floor, palette));
  }

  private writeInside(cell: Cell, { x, y, width }: Shape, colour: string): void {
    const { pen, picture, layout } = this.drawing;
    const { inside, textSize } = this.diagram;
    if (inside === 'label') {
      const { text = '' } = labelAt(picture, cell);
      const size = Math.min(textSize, width / textWidth(text, 1));
      if (text && size >= minLegibleSize(layout)) pen.text(text, { x, y }, { size, colour });
    }
    const lines = inside === 'name' ? this.diagram.nameOf(cell) : [];
    lines.forEach((text, index) => {
      const drop = LINE_HEIGHT * textSize * (index - (lines.length - 1) / 2);
      pen.text(text, { x, y: y + drop }, { size: textSize, colour });
    });
  }

  /** Two markers on one vertex sit opposite each other. */
  private badge({ role, cell }: Marker): void {
    const { pen, picture, layout, palette } = this.drawing;
    const size = Math.max(MIN_BADGE_CSS_PX * layout.ratio, 1.35 * this.diagram.textSize);
    const centre = layout.centre(cell);
    const best = this.diagram.badgeAt(cell, size);
    const at: Point =
      this.roles.get(cell) === role ? best : { x: 2 * centre.x - best.x, y: 2 * centre.y - best.y };
    const { outline, style, ink } = symbol(role, at, size, palette);
    // At a projector's distance the badge's shape and colour must do.
    if (0.48 * size < layout.minTextSize)
      return pen.shape(outline, { ...style, fill: palette[MARKER_COLOURS[role]] });
    pen.shape(outline, style);
    pen.text(letterOf(role, picture.frame.timeline.plan.grid), at, {
      size: 0.48 * size,
      colour: ink,
      weight: 700,
    });
  }

  private ring(name: Extract<SymbolName, 'tie' | 'pointed' | 'right' | 'wrong'>, cell: Cell): void {
    const { pen, layout, palette } = this.drawing;
    if (!layout.shows(cell, 1)) return;
    const { line } = this;
    const shape = grown(this.rimOf(cell), 2 * line);
    const corner = { x: shape.x + shape.width / 2, y: shape.y - shape.height / 2 };
    const verdict =
      name === 'right' ? tick(corner, 3 * line) : name === 'wrong' ? cross(corner, 2.4 * line) : '';
    pen.shape(outlineOf(shape) + verdict, {
      stroke: symbol(name, shape, shape.height, palette).style.stroke,
      width: (name === 'tie' ? 1 : 1.5) * line,
      dash: name === 'tie' ? [3 * line, 3 * line] : undefined,
    });
  }
}
