import { DIRECTIONS, type Cell } from '../maze/grid';
import type { Maze } from '../maze/maze';
import type { Measures } from '../maze/measures';
import { UNREACHED } from '../maze/step';
import { bfs } from './solvers/bfs';

/** With loops the worst case is a flood from every cell, so size is capped. */
const MAX_CELLS_WITH_LOOPS = 10_000;

/** The largest diameter of any component, in moves. Null where it has loops and is too large. */
export function exactDiameter(maze: Maze, measures: Measures): number | null {
  if (measures.loops > 0 && measures.cells > MAX_CELLS_WITH_LOOPS) return null;
  const distance = new Int32Array(maze.grid.size).fill(UNREACHED);
  let reached: Cell[] = [];

  // One table serves every flood, so that many small islands cost no more than one large one.
  const flood: Flood = (start) => {
    for (const cell of reached) distance[cell] = UNREACHED;
    reached = [];
    const search = { start, goals: [], order: DIRECTIONS, stopAtGoal: false };
    for (const step of bfs(maze, search, distance)) {
      if (step.kind === 'visit') reached.push(step.cell);
    }
    const farthest = reached[reached.length - 1];
    return { distance, reached, farthest, radius: distance[farthest] };
  };

  const seen = new Uint8Array(maze.grid.size);
  let diameter = 0;
  for (let cell = 0; cell < maze.grid.size; cell++) {
    if (seen[cell] || maze.exitCount(cell) === 0) continue;
    const { reached: component, farthest } = flood(cell);
    for (const member of component) seen[member] = 1;
    diameter = Math.max(diameter, flood(farthest).radius);
    if (measures.loops > 0) diameter = beat(diameter, component, flood);
  }
  return diameter;
}

type Flood = (start: Cell) => {
  distance: Int32Array;
  /** Nearest first. */
  reached: Cell[];
  farthest: Cell;
  /** The distance of the farthest cell. */
  radius: number;
};

/**
 * Floods only from cells that could still beat the best so far. No cell's radius exceeds a flooded
 * cell's radius plus the distance between the two, so each flood rules many out.
 */
function beat(best: number, component: Cell[], flood: Flood): number {
  let open = component.map((cell) => ({ cell, least: 0, most: Infinity }));
  for (let round = 0; open.length > 0; round++) {
    // Outlying cells raise the best; central ones rule the most out. They take turns.
    const chosen = open.reduce((one, other) =>
      (round % 2 ? other.least < one.least : other.most > one.most)
        ? other
        : one,
    );
    const { distance, radius } = flood(chosen.cell);
    best = Math.max(best, radius);
    for (const bounds of open) {
      const between = distance[bounds.cell];
      bounds.least = Math.max(bounds.least, between, radius - between);
      bounds.most = Math.min(bounds.most, radius + between);
    }
    open = open.filter(({ most }) => most > best);
  }
  return best;
}
