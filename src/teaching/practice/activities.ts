import { backtrackerTask, huntAndKillTask, kruskalTask } from './carving-tasks';
import { CHALLENGES } from './challenges';
import { aStarTask, dijkstraTask } from './cost-tasks';
import { diameterTask } from './diameter-task';
import { LINE_UP } from './line-up';
import { bfsTask, dfsTask, walkBackTask } from './search-tasks';
import type { Activity, Task } from './task';

const CARVING = [backtrackerTask, huntAndKillTask, kruskalTask];
const SEARCHING = [bfsTask, walkBackTask, dfsTask, dijkstraTask, aStarTask, diameterTask];

export const TASKS: readonly Task[] = [...CARVING, ...SEARCHING];

export const ACTIVITY_GROUPS: Record<string, readonly Activity[]> = {
  Carving: CARVING,
  Searching: SEARCHING,
  Challenges: [...CHALLENGES, LINE_UP],
};

export const ACTIVITIES = Object.values(ACTIVITY_GROUPS).flat();
