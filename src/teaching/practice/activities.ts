import { listTask, matrixTask } from './adjacency-tasks';
import { backtrackerTask, huntAndKillTask, kruskalTask } from './carving-tasks';
import { CHALLENGES } from './challenges';
import { aStarTask, dijkstraTask } from './cost-tasks';
import { diameterTask } from './diameter-task';
import { LINE_UP } from './line-up';
import { bfsTask, dfsTask, walkBackTask } from './search-tasks';
import type { Activity, Task } from './task';
import { bfsTableTask, dijkstraTableTask } from './trace-tasks';

const CARVING = [backtrackerTask, huntAndKillTask, kruskalTask];
const SEARCHING = [bfsTask, walkBackTask, dfsTask, dijkstraTask, aStarTask, diameterTask];

const GRAPHS = [listTask, matrixTask, bfsTableTask, dijkstraTableTask];

export const TASKS: readonly Task[] = [...CARVING, ...SEARCHING, ...GRAPHS];

export const ACTIVITY_GROUPS: Record<string, readonly Activity[]> = {
  Carving: CARVING,
  Searching: SEARCHING,
  Graphs: GRAPHS,
  Challenges: [...CHALLENGES, LINE_UP],
};

export const ACTIVITIES = Object.values(ACTIVITY_GROUPS).flat();
