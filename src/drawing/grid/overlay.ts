import { Action } from '../../algorithms/step';
import { NO_CELL, UNREACHED, type Cell } from '../../graph/graph';
import { between, type Point } from '../../graph/plane';
import { FOUND, LISTED } from '../../run/board';
import { ratingOf } from '../../run/ratings';
import type { Annotations } from '../annotations';
import type { Drawing } from '../drawing';
import { wayThrough } from '../geometry/walls';
import { hasArrows } from '../marks/arrows';
import { letterOf, symbol, symbolInRoom, type SymbolName } from '../marks/symbols';
import { drawVariableTags } from '../marks/variable-tags';
import { circle, smoothLine } from '../pens/outlines';
import { inkOn, type Palette } from '../pens/palette';
import type { Pen } from '../pens/pen';
import { pathColour, showsCosts, type Marker, type Picture } from '../picture';
import { drawActivity, drawGoalFlood, drawHeading } from './activity';
import { drawArrows } from './arrows';
import { SMALLEST_CELL_WITH_LINES } from './bitmap';
import { drawCosts } from './costs';
import { drawAnnotationLabels, drawLabels, numberSizeInCells, type CellText } from './labels';
import type { GridLayout } from './layout';
import { hasRooms, ROOM } from './rooms';

/** Draws what stands on the floor: the list, paths and markers, and then the text over them. */
export class Overlay {
  /** What the topmost symbol in a cell asks of the text there. */
  private readonly texts = new Map<Cell, CellText>();
  private readonly pen: Pen;
  private readonly picture: Picture;
  private readonly layout: GridLayout;
  private readonly palette: Palette;
  private readonly numberSize: number;
  private readonly inRooms: boolean;

  constructor(private readonly drawing: Drawing<GridLayout>) {
    this.pen = drawing.pen;
    this.picture = drawing.picture;
    this.layout = drawing.layout;
    this.palette = drawing.palette;
    this.numberSize = numberSizeInCells(this.picture, this.layout);
    this.inRooms = hasRooms(this.picture, this.layout);
  }

  draw(floorOf: (cell: Cell) => number): void {
    const { drawing, picture, layout } = this;
    drawActivity(drawing);
    if (layout.detail === 'drawing') this.list();
    if (layout.size >= SMALLEST_CELL_WITH_LINES) {
      const { board, step } = picture.frame;
      this.path(board.path.view(), this.palette[pathColour(picture)], step?.does(Action.addToPath) ?? false);
      this.path(picture.route, this.palette.focus, false);
      if (!this.inRooms) this.bestRoute();
    }

    if (picture.annotations) this.annotated(picture.annotations);
    for (const cell of picture.ties) this.symbol('tie', cell);
    this.markers();
    this.current();
    drawHeading(drawing);
    drawGoalFlood(drawing);

    if (hasArrows(picture, layout)) drawArrows(drawing);
    drawLabels(drawing, this.texts, floorOf, this.inRooms);
    drawAnnotationLabels(drawing, (cell) => this.texts.get(cell)?.ink ?? inkOn(floorOf(cell), this.palette));
    for (const ring of picture.rings) this.symbol(ring.symbol, ring.cell);
    if (picture.pointed !== NO_CELL) this.symbol('pointed', picture.pointed);
    if (this.inRooms && showsCosts(picture.frame)) drawCosts(drawing);
    // In a room, the tag keeps clear of the cost in the corridor below.
    drawVariableTags(drawing, layout.size * (this.inRooms ? 0.26 : 0.4));
  }

  private symbol(name: SymbolName, cell: Cell, size = this.layout.markerSize, at?: Point): void {
    if (!this.layout.shows(cell, 1)) return;
    const centre = at ?? this.layout.centre(cell);
    const { outline, style, ink } = this.inRooms
      ? symbolInRoom(name, centre, ROOM * size, this.palette, this.layout.isRound)
      : symbol(name, centre, size * this.layout.geometry.symbolScale, this.palette, this.layout.isRound);
    this.pen.shape(outline, style);
    this.texts.set(cell, { ink });
  }

  private annotated({ rings, circles, lines, thread, labels }: Annotations): void {
    const { layout, palette } = this;
    // Thin where there are numbers, which a ribbon's own colour would hide.
    const width = Math.max(2 * layout.ratio, layout.size * (labels.size > 0 ? 0.1 : 0.2));
    const aside = labels.size > 0 && layout.detail === 'drawing' ? -0.3 * layout.size : 0;
    if (!this.inRooms) {
      this.pen.shape(this.line(thread, false, aside), {
        stroke: palette['waiting-edge'],
        width: 0.7 * width,
      });
      for (const cells of lines)
        this.pen.shape(this.line(cells, false, aside), { stroke: palette.goal, width });
    }
    if (layout.detail !== 'drawing') return;
    for (const cell of rings) this.symbol('waiting', cell, layout.size);
    for (const cell of circles) this.symbol('tie', cell, layout.size);
  }

  /** A line through those of the cells that are in view. If the last step added the last, it grows into that. */
  private line(cells: ArrayLike<Cell>, grows: boolean, aside = 0): string {
    const { layout } = this;
    const stretches: Cell[][] = [[]];
    for (let index = 0; index < cells.length; index++) {
      const stretch = stretches[stretches.length - 1];
      if (layout.shows(cells[index], 1)) stretch.push(cells[index]);
      else if (stretch.length > 0) stretches.push([]);
    }
    const lines = stretches.map((stretch) =>
      wayThrough(layout.geometry, stretch).map((point) => {
        const { x, y } = layout.place(point);
        return { x: x + aside, y: y + aside };
      }),
    );
    const last = lines[lines.length - 1];
    if (grows && last.length > 1)
      last.push(between(last[last.length - 2], last.splice(-1)[0], this.drawing.motion.progress));
    // A wide ribbon has round corners of its own, and on small cells a curve would not be seen.
    const rounding =
      layout.detail !== 'drawing' ? 0 : this.numberSize > 0 && !layout.geometry.hub ? 0.15 : 0.45;
    return lines.map((points) => smoothLine(points, rounding)).join('');
  }

  private list(): void {
    const { board, span, step } = this.picture.frame;
    const { size } = this.layout;
    if (span.algorithm.list?.isPath && this.inRooms) return;
    if (span.algorithm.list?.isPath && this.numberSize > 0) {
      this.path(board.list.view(), this.palette['waiting-edge'], step?.does(Action.label) ?? false);
      return;
    }
    if (span.algorithm.list?.isPath) {
      const colour = this.palette['waiting-edge'];
      const thread = this.line(board.list.view(), step?.cell === board.list.last);
      this.pen.shape(thread, { stroke: colour, width: size * 0.08 });
      if (board.list.length > 0)
        this.pen.shape(circle(this.layout.centre(board.list.at(0)), size * 0.13), { fill: colour });
      return;
    }
    const waiting = this.layout.cellsInView().filter((cell) => board.flags[cell] & (LISTED | FOUND));
    for (const cell of waiting) {
      const isNew = step?.cell === cell && span.algorithm.list;
      this.symbol('waiting', cell, size * (isNew ? 0.4 + 0.6 * this.drawing.motion.progress : 1));
    }
  }

  /** A line, or where there are numbers a ribbon wide enough to carry them. */
  private path(cells: ArrayLike<Cell>, colour: string, grows: boolean): void {
    const { pen, layout, palette } = this;
    // Rooms show a path by their walls.
    if (cells.length === 0 || this.inRooms) return;
    const outline = this.line(cells, grows);
    if (this.numberSize === 0) {
      const width = layout.size * (layout.detail === 'drawing' ? 0.24 : 0.45);
      pen.shape(outline, { stroke: palette.card, width: width * 1.45 });
      pen.shape(outline, { stroke: colour, width });
      return;
    }
    const digits = String(this.picture.scale).length;
    const width = Math.min(
      layout.size * (layout.isRound ? 0.7 : 0.84),
      this.numberSize * Math.max(1.75, 0.5 + 0.72 * digits),
    );
    pen.shape(outline, { stroke: colour, width });
    pen.shape(outline, { stroke: `${palette.card}ee`, width: width * 0.8 });
    for (let index = 0; index < cells.length; index++)
      if (layout.shows(cells[index])) this.texts.set(cells[index], { ink: colour });
  }

  private bestRoute(): void {
    const { size, ratio } = this.layout;
    // Off the middle of its cells, so that it shows where the two routes share them.
    const aside = this.layout.detail === 'drawing' ? size * (size > 40 * ratio ? 0.34 : 0.24) : 0;
    const outline = this.line(this.picture.best, false, aside);
    const width = Math.max(Math.min(4.5 * ratio, size * 0.3), size * 0.1);
    this.pen.shape(outline, { stroke: this.palette.card, width: width * 1.6 });
    this.pen.shape(outline, { stroke: this.palette.start, width, dash: [0.01, width * 1.6] });
  }

  private markers(): void {
    const { crowd, frame, annotations } = this.picture;
    const crowded =
      crowd && this.layout.detail === 'drawing' ? this.layout.cellsInView().filter(crowd.has) : [];
    const markers = [...this.picture.markers, ...crowded.map((cell): Marker => ({ role: 'goal', cell }))];
    const { current } = annotations ?? frame.board.marks;
    const isWaiting = (cell: Cell): boolean =>
      this.layout.detail === 'drawing' &&
      !frame.span.algorithm.list?.isPath &&
      (frame.board.flags[cell] & LISTED) !== 0;
    for (const { role, cell } of markers) {
      const showsNumber = annotations
        ? annotations.labels.has(cell) && this.layout.detail === 'drawing'
        : this.numberSize > 0 && frame.board.distance[cell] !== UNREACHED;
      if (role === 'goal' && showsNumber && this.inRooms) {
        this.goalBadge(cell);
        continue;
      }
      // Symbols that share a cell nest, so that each still shows.
      const isOnAnother =
        role === 'goal' ? cell === frame.timeline.plan.start : role === 'start' && isWaiting(cell);
      this.symbol(role, cell, this.layout.markerSize * (isOnAnother ? 0.8 : 1));
      const keepsLetter = role === 'a' || role === 'b' || (!showsNumber && cell !== current);
      const text = this.texts.get(cell);
      if (text && keepsLetter) text.letter = letterOf(role, this.layout.grid);
    }
  }

  /** On a room's corner, which leaves the room to its label. */
  private goalBadge(cell: Cell): void {
    const { layout } = this;
    const { x, y } = layout.centre(cell);
    const reach = 0.47 * ROOM * layout.size;
    const { outline, style } = symbol(
      'goal',
      { x: x + reach, y: y - reach },
      0.34 * layout.size,
      this.palette,
    );
    this.pen.shape(outline, style);
  }

  private current(): void {
    const { layout, motion } = this.drawing;
    const { board } = this.picture.frame;
    const { current } = this.picture.annotations ?? board.marks;
    const isArrival = ({ role, cell }: Marker): boolean =>
      cell === current && role !== 'start' && role !== 'root';
    if (current === NO_CELL || (board.hasDistances && this.picture.markers.some(isArrival))) return;
    if (this.inRooms) return this.symbol('current', current);
    const slides =
      this.numberSize === 0 && motion.from !== NO_CELL && layout.grid.touches(current, motion.from);
    const at = slides
      ? between(layout.centre(motion.from), layout.centre(current), motion.progress)
      : undefined;
    const scale = this.currentScale(current);
    this.symbol('current', current, Math.max(layout.size * scale, 14 * layout.ratio), at);
  }

  /** The disc grows to hold what is written on it. */
  private currentScale(cell: Cell): number {
    if (this.picture.annotations) return 1;
    if (this.numberSize === 0) return 0.8;
    const hasTwoLines = ratingOf(this.picture.frame, cell)?.detail !== undefined;
    return hasTwoLines ? 1.45 : Math.max(1, (2.6 * this.numberSize) / this.layout.size);
  }
}
