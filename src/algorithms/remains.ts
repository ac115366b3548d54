import { NO_CELL, UNREACHED, type Cell } from '../graph/graph';
import type { Job } from '../graph/job';
import type { Goals } from '../maze/goals';
import type { Maze } from '../maze/maze';
import { measuring } from '../maze/measures';
import type { Trail } from './algorithm';
import { hanging } from './hanging';

/** What a flood finds in a maze whose dead ends have been filled. */
export interface Remains extends Trail {
  loops: number;
  /** Nearest first. */
  flooded: Cell[];
}

export function* lookingOver(
  maze: Maze,
  start: Cell,
  goals: Goals,
): Job<Remains> {
  const { depth, parent, reached } = yield* hanging(maze, start);
  const { loops } = yield* measuring(maze);
  let goal = NO_CELL;
  for (const cell of goals.cells)
    if (
      depth[cell] !== UNREACHED &&
      (goal === NO_CELL || depth[cell] < depth[goal])
    )
      goal = cell;
  return { loops, flooded: reached, goal, cameFrom: parent };
}
