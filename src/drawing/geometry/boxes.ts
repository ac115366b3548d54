import type { Point } from '../../graph/plane';

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

export function boxOfSize({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

export function isInBox({ x, y }: Point, box: Box, margin: number): boolean {
  return (
    x >= box.x - margin &&
    x <= box.x + box.width + margin &&
    y >= box.y - margin &&
    y <= box.y + box.height + margin
  );
}
