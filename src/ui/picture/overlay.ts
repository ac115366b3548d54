import { NO_CELL, type Cell } from '../../maze/grid';
import { UNREACHED } from '../../maze/step';
import { SMALLEST_CELL_WITH_LINES } from './bitmap';
import type { Layout, Point } from './layout';
import { between, circle, roundedBox, smoothLine } from './outlines';
import { isDark, type Palette } from './palette';
import type { Pen } from './pen';
import { pathColour, type Motion, type Picture } from './picture';
import { MARKER_LETTERS, symbol, type SymbolName } from './symbols';

/** In CSS pixels. */
const SMALLEST_NUMBER = 8.5;

/** The size of the distance numbers, or 0 where they are hidden or would be too small to read. */
export function numberSize({ frame, numbers }: Picture, layout: Layout): number {
  const digits = String(frame.span.farthest).length;
  const share = layout.size < 32 * layout.ratio ? 0.5 : 0.38;
  const size = layout.size * Math.min(share, (2.25 * share) / digits);
  return numbers && frame.board.hasDistances && size >= SMALLEST_NUMBER * layout.ratio ? size : 0;
}

/** Draws what stands on the floor: the list, paths, markers and numbers. */
export class Overlay {
  /** What the topmost symbol in a cell asks of the text there. */
  private readonly texts = new Map<Cell, { ink: string; letter?: string }>();
  private readonly numberSize: number;

  constructor(
    private readonly pen: Pen,
    private readonly picture: Picture,
    private readonly layout: Layout,
    private readonly palette: Palette,
    private readonly motion: Motion,
  ) {
    this.numberSize = numberSize(picture, layout);
  }

  draw(floorOf: (cell: Cell) => number): void {
    const { picture, layout } = this;
    this.scan();
    if (layout.detail === 'drawing') this.list();
    if (layout.size >= SMALLEST_CELL_WITH_LINES) {
      const { board, step } = picture.frame;
      this.path(board.path.view(), this.palette[pathColour(picture)], step?.kind === 'trace');
      this.path(picture.route, this.palette.focus, false);
    }
    for (const cell of picture.ties) this.symbol('tie', cell);
    this.markers();
    this.current();
    this.lettersAndNumbers(floorOf);
    for (const ring of picture.rings) this.symbol(ring.symbol, ring.cell);
    if (picture.pointed !== NO_CELL) this.symbol('pointed', picture.pointed);
  }

  private symbol(name: SymbolName, cell: Cell, size = this.layout.markerSize, at?: Point): void {
    const { outline, style, ink } = symbol(name, at ?? this.layout.centre(cell), size, this.palette);
    this.pen.shape(outline, style);
    this.texts.set(cell, { ink });
  }

  /** A line through cells. If the last step added the last of them, the line grows into it. */
  private line(cells: ArrayLike<Cell>, grows: boolean): string {
    const points = Array.from(cells, (cell) => this.layout.centre(cell));
    const last = points.length - 1;
    if (grows && last > 0) points[last] = between(points[last - 1], points[last], this.motion.progress);
    return smoothLine(points, this.numberSize > 0 ? 0.15 : 0.45);
  }

  private scan(): void {
    const { step, timeline, position } = this.picture.frame;
    if (step?.kind !== 'scan') return;
    const { layout, palette } = this;
    const first = layout.centre(step.cell);
    const reached = between(first, layout.centre(step.cell + step.value - 1), this.motion.progress);
    const height = Math.max(layout.size * 0.72, 4 * layout.ratio);
    this.pen.shape(roundedBox(between(first, reached, 0.5), reached.x - first.x + height, height), {
      fill: `${palette.ember}55`,
      stroke: palette['waiting-edge'],
      width: Math.max(layout.ratio, layout.size * 0.05),
    });
    const isFound = timeline.contextAt(position).next?.kind !== 'scan';
    if (isFound && this.motion.progress === 1) this.symbol('waiting', step.cell + step.value - 1);
  }

  private list(): void {
    const { board, span, step } = this.picture.frame;
    const { size } = this.layout;
    if (span.algorithm.list?.isPath) {
      const colour = this.palette['waiting-edge'];
      const thread = this.line(board.list.view(), step?.kind === 'advance');
      this.pen.shape(thread, { stroke: colour, width: size * 0.08 });
      if (board.list.length > 0)
        this.pen.shape(circle(this.layout.centre(board.list.at(0)), size * 0.13), { fill: colour });
      return;
    }
    for (const cell of board.list.view()) {
      const isNew = step?.cell === cell;
      this.symbol('waiting', cell, size * (isNew ? 0.4 + 0.6 * this.motion.progress : 1));
    }
  }

  /** A line, or where there are numbers a ribbon wide enough to carry them. */
  private path(cells: ArrayLike<Cell>, colour: string, grows: boolean): void {
    const { pen, layout, palette } = this;
    const outline = this.line(cells, grows);
    if (this.numberSize === 0) {
      const width = layout.size * (layout.detail === 'drawing' ? 0.24 : 0.45);
      pen.shape(outline, { stroke: palette.card, width: width * 1.45 });
      pen.shape(outline, { stroke: colour, width });
      return;
    }
    const width = Math.min(layout.size * 0.84, this.numberSize * 1.75);
    pen.shape(outline, { stroke: colour, width });
    pen.shape(outline, { stroke: `${palette.card}ee`, width: width * 0.8 });
    for (const cell of Array.from(cells)) this.texts.set(cell, { ink: colour });
  }

  private markers(): void {
    const { markers, frame } = this.picture;
    const { current } = frame.board.marks;
    for (const { role, cell } of markers) {
      // Markers that share a cell nest, so that each still shows.
      const isOnAnother =
        markers.some((other) => other.cell === cell && other.role === 'start') && role === 'goal';
      this.symbol(role, cell, this.layout.markerSize * (isOnAnother ? 0.8 : 1));
      const showsNumber = this.numberSize > 0 && frame.board.distance[cell] !== UNREACHED;
      const keepsLetter = role === 'a' || role === 'b' || (!showsNumber && cell !== current);
      const text = this.texts.get(cell);
      if (text && keepsLetter) text.letter = MARKER_LETTERS[role];
    }
  }

  private current(): void {
    const { layout, motion } = this;
    const { board } = this.picture.frame;
    const { current, a, b } = board.marks;
    if (current === NO_CELL || current === a || current === b) return;
    const slides =
      this.numberSize === 0 &&
      motion.from !== NO_CELL &&
      layout.grid.neighbours(current).includes(motion.from);
    const at = slides
      ? between(layout.centre(motion.from), layout.centre(current), motion.progress)
      : undefined;
    const scale = this.numberSize > 0 ? Math.max(1, (2.6 * this.numberSize) / layout.size) : 0.8;
    this.symbol('current', current, Math.max(layout.size * scale, 14 * layout.ratio), at);
  }

  private lettersAndNumbers(floorOf: (cell: Cell) => number): void {
    const { pen, layout, palette, texts } = this;
    const { distance } = this.picture.frame.board;
    for (let cell = 0; this.numberSize > 0 && cell < layout.grid.size; cell++) {
      if (distance[cell] === UNREACHED || texts.get(cell)?.letter) continue;
      const colour = texts.get(cell)?.ink ?? (isDark(floorOf(cell)) ? palette.card : palette.ink);
      pen.text(String(distance[cell]), layout.centre(cell), { size: this.numberSize, colour });
    }
    const size = Math.max(layout.markerSize * 0.36, 11 * layout.ratio);
    for (const [cell, { letter, ink }] of texts) {
      if (letter) pen.text(letter, layout.centre(cell), { size, colour: ink, weight: 700 });
    }
  }
}
