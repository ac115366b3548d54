import { backtrackerSheets } from './backtracker';
import { bfsSheets } from './bfs';
import { diameterSheets } from './diameter';
import { dijkstraSheets } from './dijkstra';
import { puzzleSheets } from './puzzle';
import type { SheetKind } from './sheet-kind';

export const SHEET_KINDS: readonly SheetKind[] = [
  bfsSheets,
  diameterSheets,
  backtrackerSheets,
  dijkstraSheets,
  puzzleSheets,
];
