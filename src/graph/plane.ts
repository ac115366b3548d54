// Points and straight lines. Only + - * / and square roots are used, which every browser rounds alike.

export interface Point {
  x: number;
  y: number;
}

export type Segment = readonly [Point, Point];

export function interpolate(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distanceBetween(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

/** So far from one point, on the way to another. */
export function towards(from: Point, to: Point, length: number): Point {
  return interpolate(from, to, length / (distanceBetween(from, to) || 1));
}

export function nearestOnSegment(point: Point, [from, to]: Segment): Point {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return interpolate(from, to, Math.max(0, Math.min(1, along / (distanceBetween(from, to) ** 2 || 1))));
}

export function distanceToSegment(point: Point, segment: Segment): number {
  return distanceBetween(point, nearestOnSegment(point, segment));
}

/** Two that only share an end do not cross. */
export function intersects(one: Segment, other: Segment): boolean {
  const side = ([from, to]: Segment, { x, y }: Point): number =>
    (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  return side(one, other[0]) * side(one, other[1]) < 0 && side(other, one[0]) * side(other, one[1]) < 0;
}
