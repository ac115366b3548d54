import { NO_CELL, type Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import type { Axes } from '../../maze/axes';
import { MAX_CELL_SIZE, type Zoom } from '../view';
import type { Box, Size } from './boxes';
import type { Geometry } from './geometry';

export const MARGIN_CSS_PX = 10;

function turned({ x, y }: Point, { width, height }: Size, turns: number): Point {
  return turns === 0
    ? { x, y }
    : turned({ x: height - y, y: x }, { width: height, height: width }, turns - 1);
}

/**
 * The maze's offset along one axis. It centres `middle`, but leaves no more space beside the maze than it has
 * when fitted. That much space lets a zoom hold still under the pointer.
 */
function offset(room: number, length: number, fittedLength: number, middle: number): number {
  const space = (room - Math.max(1, fittedLength)) / 2;
  return Math.max(room - length - space, Math.min(space, room / 2 - middle));
}

/** The canvas that a picture is laid out on. Lengths are in device pixels. */
export interface Viewport extends Size {
  /** Device pixels to a CSS pixel. */
  ratio?: number;
  /** The size of the names of rows and columns. Without it they are left out. */
  labelSize?: number;
  /** How rows, columns and cells are named. */
  axes?: Axes;
  /** Quarter turns clockwise, by which the whole canvas is turned in its box. */
  turns?: number;
  zoom?: Zoom;
  /** Text that would not fit at this size is left out. */
  minTextSize?: number;
  /** The part of the plane to show while a graph is edited. */
  sheet?: Box;
}

/** Where a maze or a graph lies on a canvas. Lengths are in device pixels. */
export abstract class Layout<Shape extends Geometry = Geometry> {
  readonly ratio: number;
  readonly turns: number;
  readonly minTextSize: number;
  readonly axes: Axes;
  /** The canvas before it is turned. */
  readonly canvas: Size;
  /** The part of the canvas that is left for the picture. */
  readonly room: Box;
  /** The side of a cell. From two pixels up it is a whole number, which keeps every wall sharp. */
  readonly size: number;
  /** The side of a cell when the whole picture fits. */
  readonly fitted: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The part of the geometry that is in view, in whole cells. */
  readonly view: Box;

  /** By cell size: only the floors' colours, a bitmap with thin walls, or a full drawing. */
  abstract readonly detail: 'field' | 'pixels' | 'drawing';
  /** How far a zoomed picture may show outside its room. */
  abstract readonly overhang: number;
  /** From this cell size up, in CSS pixels, zooming in shows nothing more. */
  abstract readonly comfortableSize: number;
  /** From a cell's centre to the edge of the largest mark on it. */
  abstract readonly markRadius: number;

  /** The wall or edge that a click here means, as its two cells. A one-way edge has them in its own order. */
  abstract nearestEdge(point: Point): [Cell, Cell] | undefined;
  /** As `nearestEdge`, but only where the point is on it rather than on a cell. */
  abstract edgeAt(point: Point): [Cell, Cell] | undefined;
  /** Whether a press here may begin a stroke. */
  abstract takesPress(point: Point): boolean;

  constructor(
    readonly geometry: Shape,
    private readonly viewport: Viewport,
    /** The room that labels need on the left and above. */
    labelRoom: Point = { x: 0, y: 0 },
    /** The most that `fitted` may be. */
    largest = MAX_CELL_SIZE * (viewport.ratio ?? 1),
  ) {
    const { ratio = 1, turns = 0, minTextSize = 0, axes = 'letters', width, height, zoom } = viewport;
    this.ratio = ratio;
    this.turns = turns;
    this.minTextSize = minTextSize;
    this.axes = axes;
    this.canvas = turns % 2 ? { width: height, height: width } : { width, height };

    const { width: across, height: down } = geometry;
    const margin = MARGIN_CSS_PX * ratio;
    const leftRoom = Math.max(margin, labelRoom.x);
    const topRoom = Math.max(margin, labelRoom.y);
    const room = { x: this.canvas.width - leftRoom - margin, y: this.canvas.height - topRoom - margin };
    const fit = Math.max(0.001, Math.min(room.x / across, room.y / down, largest));

    this.room = {
      x: Math.round(leftRoom),
      y: Math.round(topRoom),
      width: Math.round(room.x),
      height: Math.round(room.y),
    };
    this.fitted = fit >= 2 ? Math.floor(fit) : fit;
    this.size = this.snapped((zoom?.size ?? 0) * ratio);
    this.width = Math.max(1, Math.round(this.size * across));
    this.height = Math.max(1, Math.round(this.size * down));
    this.left = Math.round(
      leftRoom + offset(room.x, this.width, Math.round(this.fitted * across), (zoom?.col ?? 0) * this.size),
    );
    this.top = Math.round(
      topRoom + offset(room.y, this.height, Math.round(this.fitted * down), (zoom?.row ?? 0) * this.size),
    );

    const first = (edge: number, origin: number): number =>
      this.isZoomed ? Math.max(0, Math.floor((edge - origin) / this.size)) : 0;
    const end = (edge: number, origin: number, count: number): number =>
      this.isZoomed ? Math.min(count, Math.ceil((edge - origin) / this.size)) : count;
    const x = first(leftRoom, this.left);
    const y = first(topRoom, this.top);
    this.view = {
      x,
      y,
      width: end(leftRoom + room.x, this.left, across) - x,
      height: end(topRoom + room.y, this.top, down) - y,
    };
  }

  /** Rounds a cell size to whole pixels, and never below the fitted size. */
  snapped(size: number): number {
    return Math.max(this.fitted, size >= 2 ? Math.round(size) : size);
  }

  get isZoomed(): boolean {
    return this.size > this.fitted;
  }

  /** Whether a cell is in view, or within `margin` cells of it. */
  shows(cell: Cell, margin = 0): boolean {
    return this.geometry.isIn(cell, this.view, margin);
  }

  cellsInView(): Cell[] {
    return this.geometry.cellsIn(this.view);
  }

  /** Where a point of the geometry lies on the canvas. */
  place({ x, y }: Point): Point {
    return { x: this.left + x * this.size, y: this.top + y * this.size };
  }

  centre(cell: Cell): Point {
    return this.place(this.geometry.centre(cell));
  }

  /** The inverse of `place`. */
  unplace({ x, y }: Point): Point {
    return { x: (x - this.left) / this.size, y: (y - this.top) / this.size };
  }

  /** NO_CELL where there is none in view. */
  cellAt(point: Point): Cell {
    const cell = this.geometry.cellAt(this.unplace(point));
    return cell !== NO_CELL && this.shows(cell) ? cell : NO_CELL;
  }

  /** Where a point of the canvas shows in its box, in CSS pixels. */
  toBox(point: Point): Point {
    const { x, y } = turned(point, this.canvas, this.turns);
    return { x: x / this.ratio, y: y / this.ratio };
  }

  fromBox({ x, y }: Point): Point {
    return turned({ x: x * this.ratio, y: y * this.ratio }, this.viewport, (4 - this.turns) % 4);
  }

  /** A direction on the screen, as one on the canvas. */
  directionFromBox(direction: Point): Point {
    const from = this.fromBox({ x: 0, y: 0 });
    const to = this.fromBox(direction);
    return { x: to.x - from.x, y: to.y - from.y };
  }

  /** The size to draw markers at: that of a cell, unless they would be too small to see. */
  get markerSize(): number {
    return Math.max(this.size, 22 * this.ratio);
  }
}
