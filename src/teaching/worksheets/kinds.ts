import { adjacencySheets } from './adjacency';
import { backtrackerSheets } from './backtracker';
import { bfsGraphSheets, bfsSheets } from './bfs';
import { diameterSheets } from './diameter';
import { dijkstraGraphSheets, dijkstraSheets } from './dijkstra';
import { PUZZLE_SHEETS } from './puzzle';
import type { SheetKind } from './sheet-kind';

export const SHEET_KINDS: readonly SheetKind[] = [
  bfsSheets,
  diameterSheets,
  backtrackerSheets,
  dijkstraSheets,
  bfsGraphSheets,
  dijkstraGraphSheets,
  adjacencySheets,
  ...PUZZLE_SHEETS,
];
