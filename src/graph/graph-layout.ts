// Where to draw a graph's vertices. One graph always gets the same layout.
import { max, median } from 'd3-array';
import { forceCollide, forceLink, forceSimulation } from 'd3-force';
import type { Cell } from './graph';
import { distanceBetween, intersects, distanceToSegment, towards, type Point, type Segment } from './plane';
import { MAX_COORDINATE } from './named-graph';
import { Random } from './random';

const EDGE_LENGTH = 2;
const MIN_GAP = 1.3;
/** In radians, near enough. */
const MIN_ANGLE = 0.4;
const TICKS = 120;
/** Small graphs get several tries, and the clearest is kept. */
const MAX_TRIES = 24;
const PAIRS_IN_ALL_TRIES = 3000;

type Ends = readonly (readonly [Cell, Cell, ...unknown[]])[];

/** Every pair of vertices gets a spring as long as the fewest moves between them. */
function springsOf(size: number, edges: Ends): { source: Cell; target: Cell; moves: number }[] {
  const moves = Array.from({ length: size }, () => new Float64Array(size).fill(Infinity));
  for (const [one, other] of edges) moves[one][other] = moves[other][one] = 1;
  // Floyd and Warshall's method.
  for (let via = 0; via < size; via++) {
    for (const row of moves)
      for (let to = 0; to < size; to++) row[to] = Math.min(row[to], row[via] + moves[via][to]);
  }
  const betweenIslands = Math.max(2, Math.sqrt(size));
  return moves.flatMap((row, source) =>
    Array.from(row.subarray(0, source), (count, target) => ({
      source,
      target,
      moves: count === Infinity ? betweenIslands : count,
    })),
  );
}

function smallestGap(points: readonly Point[]): number {
  const gaps = points.flatMap((point, index) =>
    points.slice(0, index).map((other) => distanceBetween(point, other)),
  );
  return gaps.reduce((one, other) => Math.min(one, other), Infinity);
}

/** Brings back the points that stiff springs have flung far from the rest, and stops them all. */
function gatherWithin(points: Point[], radius: number): void {
  const middle = { x: median(points, ({ x }) => x) ?? 0, y: median(points, ({ y }) => y) ?? 0 };
  for (const point of points) {
    const reach = Math.min(radius, distanceBetween(middle, point));
    Object.assign(point, towards(middle, point, reach), { vx: 0, vy: 0 });
  }
}

function simulate(size: number, springs: ReturnType<typeof springsOf>, seed: number): Point[] {
  const random = new Random(seed);
  const fraction = (): number => random.below(2 ** 30) / 2 ** 30;
  const points = Array.from({ length: size }, () => ({ x: size * fraction(), y: size * fraction() }));
  const pulls = forceLink<Point, (typeof springs)[number]>(springs.map((spring) => ({ ...spring })))
    .distance(({ moves }) => EDGE_LENGTH * moves)
    .strength(({ moves }) => 1 / (moves * moves));
  const simulation = forceSimulation(points)
    .stop()
    .randomSource(fraction)
    .alphaDecay(0.025)
    .force('springs', pulls)
    .force('room', forceCollide(MIN_GAP / 2))
    .tick(TICKS);
  // In a dense graph the springs crush the vertices together, so they are let go.
  if (smallestGap(points) < MIN_GAP / 2) {
    const longest = EDGE_LENGTH * (max(springs, ({ moves }) => moves) ?? 1);
    gatherWithin(points, Math.max(longest, (MIN_GAP / 2) * Math.sqrt(size)));
    simulation.force('springs', null).tick(TICKS);
  }
  return points;
}

/** Whether two edges leave one point so close together that their arrowheads and weights would crowd. */
function areNarrow(one: Segment, other: Segment): boolean {
  const shared = one.find((end) => other.includes(end));
  if (!shared) return false;
  const [first, second] = [one, other].map(([from, to]) => towards(shared, from === shared ? to : from, 1));
  return distanceBetween(first, second) < MIN_ANGLE;
}

/** Edges that cross or crowd count against a layout, and edges that run over a vertex count more. */
function clutterOf(points: readonly Point[], springs: ReturnType<typeof springsOf>): number {
  const segments = springs
    .filter(({ moves }) => moves === 1)
    .map(({ source, target }): Segment => [points[source], points[target]]);
  let clutter = 0;
  segments.forEach((segment, index) => {
    for (const earlier of segments.slice(0, index))
      clutter += Number(intersects(segment, earlier) || areNarrow(segment, earlier));
    for (const point of points)
      if (!segment.includes(point) && distanceToSegment(point, segment) < 0.45) clutter += 5;
  });
  return clutter;
}

/** Rotated so that its long axis is horizontal, with the first vertex on the left. */
function horizontal(points: readonly Point[]): Point[] {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const covariance = mean(({ x, y }) => (x - middle.x) * (y - middle.y));
  const stretch = mean(({ x, y }) => (x - middle.x) ** 2 - (y - middle.y) ** 2) / 2;
  const elongation = Math.sqrt(stretch ** 2 + covariance ** 2);
  const spread = mean((point) => distanceBetween(point, middle) ** 2) / 2;
  // A round layout has no long axis, so its first vertex gives it one.
  const isRound = elongation < 0.15 * spread && distanceBetween(points[0], middle) > MIN_GAP / 2;
  const direction = isRound
    ? { x: points[0].x - middle.x, y: points[0].y - middle.y }
    : { x: stretch + elongation || 1, y: covariance };
  const axis = towards({ x: 0, y: 0 }, direction, 1);
  const along = ({ x, y }: Point): number => (x - middle.x) * axis.x + (y - middle.y) * axis.y;
  const across = ({ x, y }: Point): number => (y - middle.y) * axis.x - (x - middle.x) * axis.y;
  const flip = along(points[0]) > 0 ? -1 : 1;
  return points.map((point) => roundToTenths({ x: flip * along(point), y: across(point) }));
}

/** A link stores coordinates to one decimal place. */
export function roundToTenths({ x, y }: Point): Point {
  // Adding 0 turns -0 into 0.
  return { x: Math.round(10 * x) / 10 + 0, y: Math.round(10 * y) / 10 + 0 };
}

export function layOut(size: number, edges: Ends): Point[] {
  const springs = springsOf(size, edges);
  const tries = Math.max(1, Math.min(MAX_TRIES, Math.floor(PAIRS_IN_ALL_TRIES / (springs.length + 1))));
  let best = { points: simulate(size, springs, 0), clutter: Infinity };
  if (tries > 1) best.clutter = clutterOf(best.points, springs);
  for (let seed = 1; seed < tries && best.clutter > 0; seed++) {
    const points = simulate(size, springs, seed);
    const clutter = clutterOf(points, springs);
    if (clutter < best.clutter) best = { points, clutter };
  }
  return horizontal(best.points);
}

/** Scales another program's coordinates to ours. Undefined if two points coincide. */
export function rescaled(points: readonly Point[]): Point[] | undefined {
  const least = smallestGap(points);
  const scale = least < 1 || least > 2 * EDGE_LENGTH ? EDGE_LENGTH / least : 1;
  const scaled = points.map(({ x, y }) => roundToTenths({ x: x * scale, y: y * scale }));
  return scaled.every(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= MAX_COORDINATE)
    ? scaled
    : undefined;
}
