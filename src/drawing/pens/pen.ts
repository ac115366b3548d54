import type { Point } from '../../graph/plane';
import type { Box, Size } from '../geometry/boxes';

export interface Style {
  fill?: string;
  stroke?: string;
  width?: number;
  /** The length of a dash, and of the gap after it. */
  dash?: [number, number];
}

export interface TextStyle {
  size: number;
  colour: string;
  weight?: number;
  align?: 'left' | 'center' | 'right';
  isSlanted?: boolean;
}

/** Pixels, row by row. */
export interface Bitmap extends Size {
  pixels: Int32Array<ArrayBuffer>;
}

/** The drawing primitives of a canvas and of SVG. Outlines are SVG path data, and lines have round ends. */
export interface Pen {
  /** Fills a square cell's floor, with no seam between it and the next. */
  tile(centre: Point, side: number, fill: string): void;
  shape(outline: string, style: Style): void;
  /** Centred on the point from top to bottom, and upright however the picture is turned. */
  text(text: string, at: Point, style: TextStyle): void;
  bitmap(image: Bitmap, corner: Point): void;
  /** Clips what `draw` draws to the box. */
  within?(box: Box, draw: () => void): void;
}
