import { Action } from '../../algorithms/step';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import { isAmong } from '../geometry/doorways';
import type { Wall } from '../geometry/geometry';
import type { Layout } from '../geometry/layout';
import { tracePart, traceWalls, wallBetween } from '../geometry/walls';
import type { Palette } from '../pens/palette';
import type { Pen } from '../pens/pen';
import type { Motion, Picture } from '../picture';

// The walls of a run's picture: those that stand, fall, or are talked about.

/** What is left of the wall that the last step opened, as it slides apart. */
function fallingWall({ frame: { step } }: Picture, layout: Layout, { progress }: Motion): string {
  if (progress === 1 || !step?.does(Action.link) || step.other === NO_CELL) return '';
  const [wall, left] = [wallBetween(layout.grid, step.cell, step.other), (1 - progress) / 2];
  return tracePart(layout, wall, 0, left) + tracePart(layout, wall, 1 - left, 1);
}

/** Whether an open side lies in a space that is two cells wide or more. */
function isInTheOpen(maze: Maze, { cell, side }: Wall): boolean {
  if (!maze.isOpen(cell, side)) return false;
  const neighbour = maze.grid.beyond(cell, side);
  return maze
    .neighbours(cell)
    .some(
      (beside) =>
        beside !== neighbour &&
        maze.neighbours(neighbour).some((across) => across !== cell && maze.isLinked(beside, across)),
    );
}

export function drawInnerWalls(
  pen: Pen,
  picture: Picture,
  layout: Layout,
  palette: Palette,
  motion: Motion,
): void {
  const { board, timeline } = picture.frame;
  const walls = [...layout.geometry.innerWalls(layout.view)];
  const isOpen = ({ cell, side }: Wall): boolean => board.maze.isOpen(cell, side);
  const isCarved = ({ cell, side }: Wall): boolean =>
    board.isCarved(cell) || board.isCarved(layout.grid.beyond(cell, side));
  const hairline = 2 - (layout.wall % 2);

  // Or the cells of a wide space could not be told apart. A carved maze has one only while it has loops.
  const { drawn, braid } = timeline.setup;
  // The cells of a ring cannot be told apart at all.
  const isEveryCellLined = drawn || layout.geometry.hub;
  if (isEveryCellLined || braid > 0 || board.marks.chamberTo !== NO_CELL) {
    const lines = traceWalls(
      layout,
      walls,
      isEveryCellLined ? isOpen : (wall) => isInTheOpen(board.maze, wall),
    );
    pen.shape(lines, { stroke: `${palette.ink}22`, width: hairline });
  }
  const faint = traceWalls(layout, walls, (wall) => !isCarved(wall));
  pen.shape(faint, { stroke: palette.edge, width: Math.min(hairline, layout.wall) });
  const solid = traceWalls(layout, walls, (wall) => isCarved(wall) && !isOpen(wall));
  pen.shape(solid + fallingWall(picture, layout, motion), { stroke: palette.ink, width: layout.wall });
}

/** The outer wall of a large maze has thousands of pieces, and seldom changes. */
const outerWalls = new WeakMap<Layout, { doorways: readonly Wall[]; outline: string }>();

export function drawOuterWall(pen: Pen, { doorways }: Picture, layout: Layout, palette: Palette): void {
  let known = outerWalls.get(layout);
  if (known?.doorways !== doorways) {
    const isDoorway = isAmong(doorways);
    known = {
      doorways,
      outline: traceWalls(
        layout,
        layout.geometry.outerWalls(),
        (wall) => layout.shows(wall.cell, 1) && !isDoorway(wall),
      ),
    };
    outerWalls.set(layout, known);
  }
  pen.shape(known.outline, { stroke: palette.ink, width: layout.wall });
}

/** A wall that is talked about or about to be picked: solid where it stands, dotted where it does not. */
export function drawMarkedWall(
  pen: Pen,
  { frame }: Picture,
  cells: readonly [Cell, Cell],
  layout: Layout,
  colour: string,
  rim: string,
): void {
  const outline = tracePart(layout, wallBetween(layout.grid, ...cells), 0.1, 0.9);
  const width = 2.2 * layout.wall;
  if (frame.board.maze.isLinked(...cells))
    return pen.shape(outline, { stroke: colour, width: width / 3, dash: [width * 0.6, width * 0.6] });
  // A rim, so that it stands out from a floor of its own colour.
  pen.shape(outline, { stroke: rim, width: 1.6 * width });
  pen.shape(outline, { stroke: colour, width });
}
