import { LARGEST_CELL, type Zoom } from '../links/zoom-parameters';
import { NO_CELL, type Cell, type Grid } from '../maze/grid';

export interface Point {
  x: number;
  y: number;
}

interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** In CSS pixels. */
const SMALLEST_DRAWN_CELL = 12;
const MARGIN = 10;

function turned({ x, y }: Point, { width, height }: Size, turns: number): Point {
  return turns === 0
    ? { x, y }
    : turned({ x: height - y, y: x }, { width: height, height: width }, turns - 1);
}

/**
 * Where a maze begins in its room: with `middle` in the middle, but with no more space beside it than
 * it has when fitted. That much is needed for a zoom to hold still under the pointer.
 */
function offset(room: number, length: number, fittedLength: number, middle: number): number {
  const space = (room - Math.max(1, fittedLength)) / 2;
  return Math.max(room - length - space, Math.min(space, room / 2 - middle));
}

/** Where a grid lies on a canvas. Lengths are in device pixels. */
export class Layout {
  /** The side of a cell. From two pixels up it is a whole number, which keeps every wall sharp. */
  readonly size: number;
  readonly wall: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** From afar a field of colour, then walls a pixel wide, then a full drawing. */
  readonly detail: 'field' | 'pixels' | 'drawing';

  /** The side of a cell when the whole maze fits. */
  readonly fitted: number;
  /** The part of the canvas that is left for the maze. */
  readonly room: Box;
  /** The rows and columns that are in view: from `row` and `col`, so many of each. */
  readonly view: { row: number; col: number; rows: number; cols: number };

  /** The canvas before it is turned. */
  readonly canvas: Size;

  constructor(
    readonly grid: Grid,
    private readonly box: Size,
    /** Device pixels to a CSS pixel. */
    readonly ratio: number,
    /** The size of the row and column names, or 0 to leave them out. */
    readonly labelSize: number,
    /** Quarter turns clockwise, by which the whole canvas is turned in its box. */
    readonly turns = 0,
    zoom?: Zoom,
  ) {
    const canvas = (this.canvas = turns % 2 ? { width: box.height, height: box.width } : box);
    const margin = MARGIN * ratio;
    const leftRoom = Math.max(margin, labelSize * (0.65 * String(grid.rows).length + 0.9));
    const topRoom = Math.max(margin, labelSize * 1.6);
    const room = { x: canvas.width - leftRoom - margin, y: canvas.height - topRoom - margin };
    const fit = Math.max(0.001, Math.min(room.x / grid.cols, room.y / grid.rows, LARGEST_CELL * ratio));

    this.room = {
      x: Math.round(leftRoom),
      y: Math.round(topRoom),
      width: Math.round(room.x),
      height: Math.round(room.y),
    };
    this.fitted = fit >= 2 ? Math.floor(fit) : fit;
    this.size = this.snapped((zoom?.size ?? 0) * ratio);
    this.detail = this.size < 2 ? 'field' : this.size < SMALLEST_DRAWN_CELL * ratio ? 'pixels' : 'drawing';
    this.wall = Math.max(
      1,
      Math.round(Math.min(this.size / (this.detail === 'drawing' ? 12 : 7), 6 * ratio)),
    );
    this.width = Math.max(1, Math.round(this.size * grid.cols));
    this.height = Math.max(1, Math.round(this.size * grid.rows));
    this.left = Math.round(
      leftRoom +
        offset(room.x, this.width, Math.round(this.fitted * grid.cols), (zoom?.col ?? 0) * this.size),
    );
    this.top = Math.round(
      topRoom +
        offset(room.y, this.height, Math.round(this.fitted * grid.rows), (zoom?.row ?? 0) * this.size),
    );

    const first = (edge: number, origin: number): number =>
      Math.max(0, Math.floor((edge - origin) / this.size));
    const end = (edge: number, origin: number, count: number): number =>
      this.isZoomed ? Math.min(count, Math.ceil((edge - origin) / this.size)) : count;
    const [row, col] = this.isZoomed ? [first(topRoom, this.top), first(leftRoom, this.left)] : [0, 0];
    this.view = {
      row,
      col,
      rows: end(topRoom + room.y, this.top, grid.rows) - row,
      cols: end(leftRoom + room.x, this.left, grid.cols) - col,
    };
  }

  /** The side that a cell gets when this one is asked for. */
  snapped(size: number): number {
    return Math.max(this.fitted, size >= 2 ? Math.round(size) : size);
  }

  get isZoomed(): boolean {
    return this.size > this.fitted;
  }

  /** Whether a cell is in view, or within `margin` cells of it. */
  shows(cell: Cell, margin = 0): boolean {
    const { row, col, rows, cols } = this.view;
    const { grid } = this;
    // Most cells of a long path fail these two, which need no division.
    if (cell < (row - margin) * grid.cols || cell >= (row + rows + margin) * grid.cols) return false;
    return grid.col(cell) >= col - margin && grid.col(cell) < col + cols + margin;
  }

  cellsInView(): Cell[] {
    const { row, col, rows, cols } = this.view;
    return Array.from({ length: rows * cols }, (_, index) =>
      this.grid.cellAt(row + Math.floor(index / cols), col + (index % cols)),
    );
  }

  /** A cell's top left corner. */
  corner(cell: Cell): Point {
    return { x: this.left + this.grid.col(cell) * this.size, y: this.top + this.grid.row(cell) * this.size };
  }

  centre(cell: Cell): Point {
    const { x, y } = this.corner(cell);
    return { x: x + this.size / 2, y: y + this.size / 2 };
  }

  /** NO_CELL outside the maze. */
  cellAt({ x, y }: Point): Cell {
    const cell = this.grid.cellAt(
      Math.floor((y - this.top) / this.size),
      Math.floor((x - this.left) / this.size),
    );
    return cell !== NO_CELL && this.shows(cell) ? cell : NO_CELL;
  }

  /** Where a point of the canvas shows in its box, in CSS pixels. */
  toBox(point: Point): Point {
    const { x, y } = turned(point, this.canvas, this.turns);
    return { x: x / this.ratio, y: y / this.ratio };
  }

  fromBox({ x, y }: Point): Point {
    return turned({ x: x * this.ratio, y: y * this.ratio }, this.box, (4 - this.turns) % 4);
  }

  /** The inner wall of a point's cell that is nearest to it, as the two cells that it parts. */
  wallAt(point: Point): [Cell, Cell] | undefined {
    const cell = this.cellAt(point);
    const gap = (other: Cell): number =>
      Math.hypot(this.centre(other).x - point.x, this.centre(other).y - point.y);
    const [nearest] =
      cell === NO_CELL ? [] : this.grid.neighbours(cell).sort((one, other) => gap(one) - gap(other));
    return nearest === undefined ? undefined : [cell, nearest];
  }

  /** The size to draw markers at: that of a cell, unless they would be too small to see. */
  get markerSize(): number {
    return Math.max(this.size, 22 * this.ratio);
  }
}
