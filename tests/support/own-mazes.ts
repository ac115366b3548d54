// Graphs and mazes such as a teacher brings, and plain answers about them that share no method with the product.
import { NamedGraph } from '../../src/graph/named-graph';
import { Random } from '../../src/graph/random';
import { makeMaze } from '../../src/run/make-maze';
import { applyChanges, DEFAULT_SETUP } from '../../src/run/setup';
import { ownMazeOf } from '../../src/teaching/own-maze/own-maze';

const range = (count) => [...Array(count).keys()];

export const ownOn = (drawn, start, goals, stopAtGoal = true) =>
  ownMazeOf(
    applyChanges(DEFAULT_SETUP, {
      drawn: drawn.vertices ? new NamedGraph(drawn) : drawn,
      start,
      goals: [goals].flat(),
      stopAtGoal,
    }),
  );

const ODD_NAMES = ['a', 'A', 'New York', 'a,b', '<b>&', 'centre', '7', 'none', 'Timișoara'];
const COSTS = [[1], [1, 2, 3], [0, 0, 1, 2], [0.1, 0.2, 0.3, 2.5], [4, 7, 12, 99_999, 0.001]];

/** Often directed, in pieces, or full of ties. Its start may be a goal, and its estimates may be far too high. */
export function randomOwnGraph(seed) {
  const random = new Random(seed);
  const size = 2 + random.below(6);
  const names = seed % 3 === 0 ? random.shuffled(ODD_NAMES).slice(0, size) : [...'ABCDEFG'].slice(0, size);
  const isDirected = seed % 2 === 0;
  const costs = random.pick(COSTS);
  const density = random.pick([30, 50, 80]);
  const edges = range(size)
    .flatMap((from) => range(size).map((to) => [from, to, random.pick(costs)]))
    .filter(([from, to]) => (isDirected ? from !== to : from < to) && random.below(100) < density);
  const vertices = names.map((name, cell) => ({
    name,
    x: 3 * Math.cos((2 * Math.PI * cell) / size),
    y: 3 * Math.sin((2 * Math.PI * cell) / size),
    estimate: random.pick([0, ...costs]),
  }));
  const goals = random.shuffled(names).slice(0, 1 + Number(random.below(4) === 0));
  return ownOn({ vertices, edges, isDirected }, random.pick(names), goals, random.below(2) === 0);
}

/** Of any shape, and sometimes with a walled-off cell. */
export function randomOwnMaze(seed) {
  const random = new Random(seed);
  const shape = ['square', 'hex', 'triangle', 'polar'][seed % 4];
  const rows = shape === 'polar' ? 2 : 3;
  const spec = {
    ...DEFAULT_SETUP,
    shape,
    rows,
    cols: 4,
    seed,
    braid: random.pick([0, 100]),
    costs: seed % 3 === 0,
  };
  let maze = makeMaze(spec);
  const lone = random.below(3 * maze.size);
  for (const next of lone < maze.size ? maze.neighbours(lone) : [])
    maze = maze.withPassage(lone, next, false);
  const [start, goal] = [0, 0].map(() => maze.nameOf(random.below(maze.size)));
  return ownOn(maze, start, goal, random.below(2) === 0);
}

export const thousandths = (cost) => Math.round(1000 * cost);

/** Every move as [from, to, cost], with the cost in thousandths. */
export const movesOf = (maze) =>
  range(maze.size).flatMap((from) =>
    maze.neighbours(from).map((to) => [from, to, thousandths(maze.cost(from, to))]),
  );

/** Every walk from the start that enters no cell twice, with its cost. */
export function walksFrom(maze, start) {
  const moves = movesOf(maze);
  const extend = (cells, total) => [
    { cells, end: cells.at(-1), cost: total / 1000, moves: cells.length - 1 },
    ...moves
      .filter(([from, to]) => from === cells.at(-1) && !cells.includes(to))
      .flatMap(([, to, cost]) => extend([...cells, to], total + cost)),
  ];
  return extend([start], 0);
}

export function areJoined(edges, one, other) {
  const reached = new Set([one]);
  for (const cell of reached)
    for (const [from, to] of edges) if (from === cell || to === cell) reached.add(from).add(to);
  return reached.has(other);
}

/** Every minimum spanning forest, found by trying every set of edges with no cycle. Costs are in thousandths. */
export function cheapestForests(maze) {
  const edges = movesOf(maze).filter(([from, to]) => from < to);
  const pieces = range(maze.size).filter((cell) =>
    range(cell).every((other) => !areJoined(edges, cell, other)),
  ).length;
  const wanted = maze.size - pieces;
  const grow = (forest, at) => {
    if (forest.length === wanted) return [forest];
    if (edges.length - at < wanted - forest.length) return [];
    const [from, to] = edges[at];
    return [
      ...(areJoined(forest, from, to) ? [] : grow([...forest, edges[at]], at + 1)),
      ...grow(forest, at + 1),
    ];
  };
  const all = grow([], 0);
  const totalOf = (forest) => forest.reduce((sum, edge) => sum + edge[2], 0);
  const total = all.reduce((least, forest) => Math.min(least, totalOf(forest)), Infinity);
  return { forests: all.filter((forest) => totalOf(forest) === total), total: total / 1000, pieces };
}
