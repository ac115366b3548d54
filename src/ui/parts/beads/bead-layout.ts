import { hierarchy, tree } from 'd3-hierarchy';
import { hang } from '../../../algorithms/hanging';
import { geometryOf, type Point } from '../../../drawing/geometry';
import type { Maze } from '../../../maze/maze';
import type { Cell, Topology } from '../../../maze/topology';

const LARGEST_RADIUS = 24;

export interface BeadLayout {
  /** By cell. */
  centres: Point[];
  radius: number;
}

/** The beads as they lie in the maze. */
export function lyingBeads(grid: Topology, width: number, height: number): BeadLayout {
  const geometry = geometryOf(grid);
  const size = Math.min(width / geometry.width, height / geometry.height, 4 * LARGEST_RADIUS);
  const centres = Array.from({ length: grid.size }, (_, cell) => ({
    x: width / 2 + (geometry.centre(cell).x - geometry.width / 2) * size,
    y: height / 2 + (geometry.centre(cell).y - geometry.height / 2) * size,
  }));
  return { centres, radius: Math.min(LARGEST_RADIUS, size * 0.32) };
}

/** The beads hung from one of them, each a level lower for each move. Islands lie along the floor. */
export function hangingBeads(maze: Maze, from: Cell, width: number, height: number): BeadLayout {
  const { parent } = hang(maze, from);
  const root = tree<Cell>()
    .nodeSize([1, 1])
    .separation(() => 1)(
    hierarchy(from, (cell) => maze.exits(cell).filter((next) => parent.get(next) === cell)),
  );
  const nodes = root.descendants();
  const fallen = [...maze.grid.cells()].filter((cell) => !parent.has(cell) && cell !== from);

  const across = nodes.map(({ x }) => x);
  const [left, right] = [Math.min(...across), Math.max(...across)];
  const levels = root.height + (fallen.length > 0 ? 2 : 1);
  const stride = { x: Math.min(width / (right - left + 1), 90), y: Math.min(height / levels, 90) };

  const centres: Point[] = [];
  for (const { data, x, y } of nodes) {
    centres[data] = { x: width / 2 + (x - (left + right) / 2) * stride.x, y: (y + 0.5) * stride.y };
  }
  fallen.forEach((cell, index) => {
    centres[cell] = { x: (width * (index + 0.5)) / fallen.length, y: height - stride.y / 2 };
  });
  return { centres, radius: Math.min(LARGEST_RADIUS, stride.x * 0.44, stride.y * 0.42) };
}
