import { backtrackerTask } from './backtracker';
import { bfsTask } from './bfs';
import { diameterTask } from './diameter';
import { dijkstraTask } from './dijkstra';
import { puzzleTask } from './puzzle';
import type { Task } from './task';

export const TASKS: readonly Task[] = [bfsTask, diameterTask, backtrackerTask, dijkstraTask, puzzleTask];
