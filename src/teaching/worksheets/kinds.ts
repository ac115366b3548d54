import { backtrackerSheets } from './backtracker';
import { bfsSheets } from './bfs';
import { diameterSheets } from './diameter';
import { dijkstraSheets } from './dijkstra';
import { GRAPH_SHEETS } from './graphs';
import { PUZZLE_SHEETS } from './puzzle';
import type { SheetKind } from './sheet-kind';

export const SHEET_KINDS: readonly SheetKind[] = [
  bfsSheets,
  diameterSheets,
  backtrackerSheets,
  dijkstraSheets,
  ...GRAPH_SHEETS,
  ...PUZZLE_SHEETS,
];
