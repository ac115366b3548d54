import { least } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { apart, gapToSegment, type Point } from '../../graph/plane';
import { isGraph } from '../../maze/named-graph';
import { SquareGrid } from '../../maze/square-grid';
import type { Edge, Topology } from '../../maze/topology';
import { LARGEST_CELL, type Zoom } from '../view';
import type { Box, Size } from './boxes';
import type { Geometry } from './geometry';
import { geometryOf } from './tilings';
import { alongWall, wallBetween, type Surface } from './walls';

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
export class Layout implements Surface {
  readonly geometry: Geometry;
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
  /** The part of the geometry that is in view, in whole cells. */
  readonly view: Box;

  /** The canvas before it is turned. */
  readonly canvas: Size;

  constructor(
    readonly grid: Topology,
    private readonly box: Size,
    /** Device pixels to a CSS pixel. */
    readonly ratio: number,
    /** The size of the row and column names, or 0 to leave them out. */
    readonly labelSize: number,
    /** Quarter turns clockwise, by which the whole canvas is turned in its box. */
    readonly turns = 0,
    zoom?: Zoom,
    /** The least size of any text. Whatever would not fit at that size is left out. */
    readonly leastText = 0,
    /** For a graph that is being drawn. */
    sheet?: Box,
  ) {
    const canvas = (this.canvas = turns % 2 ? { width: box.height, height: box.width } : box);
    const { width: across, height: down } = (this.geometry = geometryOf(grid, sheet));
    const margin = MARGIN * ratio;
    if (!this.geometry.ruling) this.labelSize = labelSize = 0;
    const leftRoom = Math.max(margin, labelSize * (0.65 * String(grid.rows).length + 0.9));
    const topRoom = Math.max(margin, labelSize * 1.6);
    const room = { x: canvas.width - leftRoom - margin, y: canvas.height - topRoom - margin };
    const fit = Math.max(0.001, Math.min(room.x / across, room.y / down, LARGEST_CELL * ratio));

    this.room = {
      x: Math.round(leftRoom),
      y: Math.round(topRoom),
      width: Math.round(room.x),
      height: Math.round(room.y),
    };
    this.fitted = fit >= 2 ? Math.floor(fit) : fit;
    this.size = this.snapped((zoom?.size ?? 0) * ratio);
    this.detail = isGraph(grid)
      ? 'drawing'
      : this.size < 2
        ? 'field'
        : this.size < SMALLEST_DRAWN_CELL * ratio
          ? 'pixels'
          : 'drawing';
    this.wall = Math.max(
      1,
      Math.round(Math.min(this.size / (this.detail === 'drawing' ? 12 : 7), 6 * ratio)),
    );
    this.width = Math.max(1, Math.round(this.size * across));
    this.height = Math.max(1, Math.round(this.size * down));
    this.left = Math.round(
      leftRoom + offset(room.x, this.width, Math.round(this.fitted * across), (zoom?.col ?? 0) * this.size),
    );
    this.top = Math.round(
      topRoom + offset(room.y, this.height, Math.round(this.fitted * down), (zoom?.row ?? 0) * this.size),
    );

    const first = (edge: number, origin: number): number =>
      Math.max(0, Math.floor((edge - origin) / this.size));
    const end = (edge: number, origin: number, count: number): number =>
      this.isZoomed ? Math.min(count, Math.ceil((edge - origin) / this.size)) : count;
    const [x, y] = this.isZoomed ? [first(leftRoom, this.left), first(topRoom, this.top)] : [0, 0];
    this.view = {
      x,
      y,
      width: end(leftRoom + room.x, this.left, across) - x,
      height: end(topRoom + room.y, this.top, down) - y,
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
    return this.geometry.isIn(cell, this.view, margin);
  }

  cellsInView(): Cell[] {
    return this.geometry.cellsIn(this.view);
  }

  /** Where a point of the geometry lies on the canvas. */
  place({ x, y }: Point): Point {
    return { x: this.left + x * this.size, y: this.top + y * this.size };
  }

  readonly placeWall = (point: Point): Point => {
    const { x, y } = this.place(point);
    // A line of odd width is sharp only along the middle of a row of pixels.
    const shift =
      this.detail === 'drawing' ? (this.wall % 2) / 2 : this.grid instanceof SquareGrid ? this.wall / 2 : 0;
    return { x: x + shift, y: y + shift };
  };

  centre(cell: Cell): Point {
    return this.place(this.geometry.centre(cell));
  }

  /** The middle of the wall between two neighbours. */
  gapBetween(cell: Cell, neighbour: Cell): Point {
    return this.place(alongWall(this.geometry, wallBetween(this.grid, cell, neighbour), 0.5));
  }

  corners(cell: Cell): Point[] {
    return this.geometry.corners(cell).map((corner) => this.place(corner));
  }

  /** The other way round from `place`. */
  unplace({ x, y }: Point): Point {
    return { x: (x - this.left) / this.size, y: (y - this.top) / this.size };
  }

  /** NO_CELL outside the maze. */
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
    return turned({ x: x * this.ratio, y: y * this.ratio }, this.box, (4 - this.turns) % 4);
  }

  /** A direction on the screen, as one on the canvas. */
  wayFromBox(way: Point): Point {
    const [from, to] = [this.fromBox({ x: 0, y: 0 }), this.fromBox(way)];
    return { x: to.x - from.x, y: to.y - from.y };
  }

  /** The inner wall of a point's cell that is nearest to it, as the two cells that it parts. */
  wallAt(point: Point): [Cell, Cell] | undefined {
    const { grid, geometry } = this;
    const [cell, spot] = [this.cellAt(point), this.unplace(point)];
    const gap = (other: Cell): number => gapToSegment(spot, geometry.ends(wallBetween(grid, cell, other)));
    const nearest = cell === NO_CELL ? undefined : least(grid.neighbours(cell), gap);
    return nearest === undefined ? undefined : [cell, nearest];
  }

  /** The edge that a point is on, if it is not plainly on a cell. In a maze that may be a wall. */
  edgeAt(point: Point): [Cell, Cell] | undefined {
    const { grid } = this;
    if (grid.isPlane) {
      const wall = this.wallAt(point);
      const isNear = wall && apart(point, this.gapBetween(...wall)) < 0.22 * this.size;
      return isNear ? wall : undefined;
    }
    if (this.cellAt(point) !== NO_CELL) return undefined;
    const gap = (edge: Edge): number => {
      const [one, other] = grid.ends(edge);
      return gapToSegment(point, [this.centre(one), this.centre(other)]);
    };
    const nearest = least(grid.edges(), gap);
    return nearest !== undefined && gap(nearest) < 14 * this.ratio ? grid.ends(nearest) : undefined;
  }

  /** The size to draw markers at: that of a cell, unless they would be too small to see. */
  get markerSize(): number {
    return Math.max(this.size, 22 * this.ratio);
  }
}
