import { packMaze } from '../../formats/packed-maze';
import { Random } from '../../maze/random';
import { CODED_SEEDS, writeCode } from './code';
import type { Exercise, Task } from './task';

export interface Sheet extends Exercise {
  code: string;
}

/** Different mazes that all meet the task's measure. Asking for more keeps the first ones as they were. */
export function makeSheets(task: Task, variants: number, setSeed: number): Sheet[] {
  const random = new Random(setSeed);
  const byMaze = new Map<string, Sheet>();
  while (byMaze.size < variants) {
    const seed = random.below(CODED_SEEDS);
    const exercise = task.work(task.setupOf(seed));
    if (!exercise.isSuitable) continue;
    const maze = packMaze(exercise.figures[0].maze);
    if (!byMaze.has(maze)) byMaze.set(maze, { ...exercise, code: writeCode(task, seed) });
  }
  return [...byMaze.values()];
}
