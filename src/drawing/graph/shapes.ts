// The boxes that a graph's vertices and texts take up, and how far they overlap.
import type { Point, Segment } from '../../graph/plane';
import type { Size } from '../geometry/boxes';
import { circle, roundedBox } from '../pens/outlines';

/** A box about its middle. A circle is a square whose corners have half its side as their radius. */
export interface Shape extends Point, Size {
  cornerRadius: number;
}

export function shapeAt({ x, y }: Point, { width, height }: Size, cornerRadius = 0): Shape {
  return { x, y, width, height, cornerRadius };
}

export function disc(centre: Point, radius: number): Shape {
  return shapeAt(centre, { width: 2 * radius, height: 2 * radius }, radius);
}

export function grown(shape: Shape, by: number): Shape {
  return shapeAt(
    shape,
    { width: shape.width + 2 * by, height: shape.height + 2 * by },
    shape.cornerRadius + by,
  );
}

export function outlineOf(shape: Shape): string {
  const { width, height, cornerRadius } = shape;
  if (width === 2 * cornerRadius && height === width) return circle(shape, cornerRadius);
  return roundedBox(shape, width, height, cornerRadius / Math.min(width, height));
}

/** From a point to a shape's rim. It is 0 or less inside. */
export function gapTo({ x, y, width, height, cornerRadius }: Shape, point: Point): number {
  const across = Math.max(0, Math.abs(point.x - x) - width / 2 + cornerRadius);
  const down = Math.max(0, Math.abs(point.y - y) - height / 2 + cornerRadius);
  return Math.sqrt(across * across + down * down) - cornerRadius;
}

/** How far one box must move to be `gap` clear of another. */
export function overlap(one: Shape, other: Shape, gap: number): number {
  const across = (one.width + other.width) / 2 + gap - Math.abs(one.x - other.x);
  if (across <= 0) return 0;
  const down = (one.height + other.height) / 2 + gap - Math.abs(one.y - other.y);
  return Math.max(0, Math.min(across, down));
}

/** How far a box must move to be `gap` clear of a line. */
export function overlapWithLine(box: Shape, line: Segment, gap: number): number {
  const from = line[0];
  const to = line[1];
  const dx = Math.abs(to.x - from.x);
  const across = (box.width + dx) / 2 + gap - Math.abs(box.x - (from.x + to.x) / 2);
  if (across <= 0) return 0;
  const dy = Math.abs(to.y - from.y);
  const down = (box.height + dy) / 2 + gap - Math.abs(box.y - (from.y + to.y) / 2);
  if (down <= 0) return 0;
  const offLine = Math.abs((to.x - from.x) * (box.y - from.y) - (to.y - from.y) * (box.x - from.x));
  const sideways =
    ((box.width * dy + box.height * dx) / 2 - offLine) / (Math.sqrt(dx * dx + dy * dy) || 1) + gap;
  return Math.max(0, Math.min(across, down, sideways));
}
