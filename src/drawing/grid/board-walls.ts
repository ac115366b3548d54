// The walls in a run's picture: standing, opening or highlighted.
import { Action } from '../../algorithms/step';
import { LruCache } from '../../graph/cache';
import { NO_CELL } from '../../graph/graph';
import type { Goals } from '../../maze/goals';
import type { Maze } from '../../maze/maze';
import type { Pair } from '../../graph/named-graph';
import { mazeSpecOf } from '../../run/setup';
import { doorways, isAmong } from '../geometry/doorways';
import type { Wall } from '../geometry/geometry';
import { tracePart, traceWalls, wallBetween } from '../geometry/walls';
import { hasRingLines } from './detail';
import type { GridDrawing, GridLayout } from './layout';

/** What is left of the wall that the last step opened, as it slides apart. */
function fallingWall({ picture, layout, motion: { progress } }: GridDrawing): string {
  const { step } = picture.frame;
  if (progress === 1 || !step?.does(Action.link) || step.other === NO_CELL) return '';
  const wall = wallBetween(layout.grid, step.cell, step.other);
  const left = (1 - progress) / 2;
  return tracePart(layout, wall, 0, left) + tracePart(layout, wall, 1 - left, 1);
}

/** Whether an open side lies in a space that is two cells wide or more. */
function isInTheOpen(maze: Maze, { cell, side }: Wall): boolean {
  if (!maze.isOpen(cell, side)) return false;
  const neighbour = maze.grid.beyond(cell, side);
  return maze
    .exits(cell)
    .some(
      (beside) =>
        beside !== neighbour &&
        maze.exits(neighbour).some((across) => across !== cell && maze.isLinked(beside, across)),
    );
}

export function drawInnerWalls(drawing: GridDrawing): void {
  const { pen, picture, layout, palette } = drawing;
  const { board, timeline } = picture.frame;
  const walls = [...layout.geometry.innerWalls(layout.view)];
  const isOpen = ({ cell, side }: Wall): boolean => board.walls.isOpen(cell, side);
  const isCarved = ({ cell, side }: Wall): boolean =>
    board.isCarved(cell) || board.isCarved(layout.grid.beyond(cell, side));
  const hairline = 2 - (layout.wall % 2);

  // Faint lines tell apart the cells of a ring, or of a wide space. A carved maze has wide spaces only with loops.
  const { setup } = timeline;
  const { hasTerrain } = timeline.plan.moves;
  const isEveryCellLined = setup.drawn || hasRingLines(layout) || hasTerrain;
  if (isEveryCellLined || mazeSpecOf(setup).braid > 0 || board.marks.chamberTo !== NO_CELL) {
    const lines = traceWalls(
      layout,
      walls,
      isEveryCellLined ? isOpen : (wall) => isInTheOpen(board.walls, wall),
    );
    pen.shape(lines, {
      stroke: palette.ink + (hasTerrain ? '12' : '22'),
      width: hasTerrain ? layout.ratio : hairline,
    });
  }
  const faint = traceWalls(layout, walls, (wall) => !isCarved(wall));
  pen.shape(faint, { stroke: palette.edge, width: Math.min(hairline, layout.wall) });
  const solid = traceWalls(layout, walls, (wall) => isCarved(wall) && !isOpen(wall));
  pen.shape(solid + fallingWall(drawing), { stroke: palette.ink, width: layout.wall });
}

/** Cached, since the outer wall of a large maze has thousands of pieces, and seldom changes. */
const outerWalls = new WeakMap<GridLayout, LruCache<string, { manyGoals?: Goals; outline: string }>>();

/** With a doorway for the start and for each goal, where the picture marks them. */
export function drawOuterWall({ pen, picture, layout, palette }: GridDrawing): void {
  const { manyGoals } = picture;
  const markers = picture.isWalledIn ? [] : picture.markers;
  const start = markers.find(({ role }) => role === 'start')?.cell ?? NO_CELL;
  const goals = markers.filter(({ role }) => role === 'goal').map(({ cell }) => cell);
  const key = `${start} ${goals}`;
  // Two entries: with doorways, and without them for the two floods.
  const outlines = outerWalls.get(layout) ?? new LruCache(2);
  let cached = outlines.get(key);
  if (!cached || cached.manyGoals !== manyGoals) {
    const marked = new Set(goals);
    const isDoorway = isAmong(
      doorways(layout.geometry, start, manyGoals?.has ?? ((cell) => marked.has(cell))),
    );
    const isDrawn = (wall: Wall): boolean => layout.shows(wall.cell, 1) && !isDoorway(wall);
    cached = { manyGoals, outline: traceWalls(layout, layout.geometry.outerWalls(), isDrawn) };
    outerWalls.set(layout, outlines.set(key, cached));
  }
  pen.shape(cached.outline, { stroke: palette.ink, width: layout.wall });
}

/** Highlights a wall: solid where it stands, dotted where it is open. */
export function drawMarkedWall(
  { pen, picture, layout, palette }: GridDrawing,
  cells: Pair,
  colour: string,
): void {
  const outline = tracePart(layout, wallBetween(layout.grid, ...cells), 0.1, 0.9);
  const width = 2.2 * layout.wall;
  if (picture.frame.board.walls.isLinked(...cells))
    return pen.shape(outline, { stroke: colour, width: width / 3, dash: [width * 0.6, width * 0.6] });
  // A rim, so that it stands out from a floor of its own colour.
  pen.shape(outline, { stroke: palette.card, width: 1.6 * width });
  pen.shape(outline, { stroke: colour, width });
}
