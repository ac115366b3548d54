// Spreads a graph's vertices evenly over a box, in small steps, so that none jumps over an edge.
import { min } from 'd3-array';
import { distanceBetween, nearestOnSegment, towards, type Point } from '../../graph/plane';
import type { Box } from '../geometry/boxes';
import type { DrawnEdge } from './edge-geometry';

const ROUNDS = 80;
/** As shares of the side of the square that each vertex would have to itself. */
const FROM_VERTICES = 1.25;
const FROM_EDGES = 0.7;
const EDGE_LENGTH = 1.2;

export function spreadOut(start: readonly Point[], edges: readonly DrawnEdge[], box: Box): readonly Point[] {
  const side = Math.sqrt((box.width * box.height) / start.length);
  let points = start;
  for (let round = 0; round < ROUNDS; round++) points = stepped(points, edges, box, side);
  return points;
}

function stepped(points: readonly Point[], edges: readonly DrawnEdge[], box: Box, side: number): Point[] {
  const targets = points.map(({ x, y }) => ({ x, y }));
  /** Moves a target along the line from one point to another. */
  const push = (cell: number, from: Point, to: Point, length: number): void => {
    const { x, y } = towards(from, to, length);
    targets[cell].x += x - from.x;
    targets[cell].y += y - from.y;
  };
  const clearances = points.map((): number[] => [side]);

  points.forEach((point, cell) => {
    for (const other of points) {
      const shortfall = FROM_VERTICES * side - distanceBetween(point, other);
      if (other !== point && shortfall > 0) push(cell, other, point, 0.2 * shortfall);
    }
    for (const { from, to } of edges) {
      if (from === cell || to === cell) continue;
      const nearest = nearestOnSegment(point, [points[from], points[to]]);
      const gap = distanceBetween(point, nearest);
      const shortfall = FROM_EDGES * side - gap;
      if (shortfall <= 0) continue;
      push(cell, nearest, point, 0.3 * shortfall);
      for (const end of [from, to]) push(end, point, nearest, 0.15 * shortfall);
      for (const each of [cell, from, to]) clearances[each].push(gap);
    }
  });
  for (const { from, to } of edges) {
    const excess = Math.max(0, distanceBetween(points[from], points[to]) - EDGE_LENGTH * side);
    push(from, points[from], points[to], 0.05 * excess);
    push(to, points[to], points[from], 0.05 * excess);
  }

  return points.map((point, cell) => {
    const longest = 0.01 * side + 0.3 * (min(clearances[cell]) ?? 0);
    const { x, y } = towards(point, targets[cell], Math.min(longest, distanceBetween(point, targets[cell])));
    return {
      x: Math.max(box.x, Math.min(box.x + box.width, x)),
      y: Math.max(box.y, Math.min(box.y + box.height, y)),
    };
  });
}
