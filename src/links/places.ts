import * as v from 'valibot';
import { listed } from '../algorithms/words';
import type { Field } from '../formats/fields';
import { goalsAt } from '../maze/goals';
import { inPieces, PIECE, type Job } from '../maze/job';
import type { Maze } from '../maze/maze';
import { Memo, Newest } from '../maze/memo';
import { locate, placeName, PRESET_NAMES, type Goal, type Place } from '../maze/places';
import { NO_CELL, type Topology } from '../maze/topology';

/** Past so many goals, their names are not kept, and a preset among them stays where it is when the size changes. */
const MOST_NAMED_GOALS = 1000;
const ON_A_WALL = 'an open cell, and that one is a wall';

const ruleFor = (grid: Topology): string =>
  `a cell from ${grid.nameOf(0)} to ${grid.nameOf(grid.size - 1)}, or ${listed(PRESET_NAMES, 'or')}`;

/** With a maze, a blocked cell is refused too. */
export function placeIn(grid: Topology, maze: Maze | null = null): Field<Place> {
  return v.pipe(
    v.string(),
    v.toLowerCase(),
    v.check((place) => locate(grid, place) !== NO_CELL, ruleFor(grid)),
    v.check((place) => !maze?.isBlocked(locate(grid, place)), ON_A_WALL),
  );
}

// Remembered, since a layout of a million dots has a million goals.
const goalsRead = new Memo<string, readonly Goal[]>(new Newest(2));
const goalsWritten = new Memo<readonly Goal[], string>(new WeakMap());
const keyOf = ({ rows, cols }: Topology, text: string): string => `${rows}x${cols} ${text}`;

function* readingGoals(grid: Topology, text: string): Job<readonly Goal[]> {
  const goals: Goal[] = [];
  for (const [name] of `${text},`.matchAll(/[^,]*,/g)) {
    const place = name.slice(0, -1).trim().toLowerCase();
    if (goals.push(goals.length < MOST_NAMED_GOALS ? place : locate(grid, place)) % PIECE === 0) yield;
  }
  return goals.length < MOST_NAMED_GOALS ? [...new Set(goals)] : goals;
}

/** Places with commas between them. */
export function goalsIn(grid: Topology, maze: Maze | null = null): Field<readonly Goal[]> {
  return v.pipe(
    v.string(),
    v.transform((text) => goalsRead.get(keyOf(grid, text), () => readingGoals(grid, text))),
    v.check((goals) => !goalsAt(grid, goals).hasStray, ruleFor(grid)),
    v.check((goals) => !maze || !goalsAt(grid, goals).cells.some((cell) => maze.isBlocked(cell)), ON_A_WALL),
  );
}

function* writingGoals(grid: Topology, goals: readonly Goal[]): Job<string> {
  const pieces: string[] = [];
  yield* inPieces(goals.length, (from, to) =>
    pieces.push(
      goals
        .slice(from, to)
        .map((goal) => placeName(grid, goal))
        .join(),
    ),
  );
  const text = pieces.join();
  if (goals.length > MOST_NAMED_GOALS) goalsRead.set(keyOf(grid, text), goals);
  return text;
}

export function writeGoals(grid: Topology, goals: readonly Goal[]): string {
  return goalsWritten.get(goals, () => writingGoals(grid, goals));
}
