import { MazeDraft, type Maze } from '../../maze/maze';
import { isTree, measure } from '../../graph/measures';
import { SquareGrid } from '../../maze/square-grid';

export const SMALL_GRID = new SquareGrid(3, 3);

/** The twelve inner walls, each as the two cells that it separates. */
const INNER_WALLS = Array.from(SMALL_GRID.edges(), (edge) => SMALL_GRID.ends(edge));

/** One bit for each inner wall that is open. */
export function wallBitsOf(maze: Maze): number {
  return INNER_WALLS.reduce((bits, wall, bit) => (maze.isLinked(...wall) ? bits | (1 << bit) : bits), 0);
}

function mazeWith(pattern: number): Maze {
  const maze = new MazeDraft(SMALL_GRID);
  INNER_WALLS.forEach((wall, bit) => {
    if (pattern & (1 << bit)) maze.link(...wall);
  });
  return maze.finish();
}

let found: readonly Maze[] | undefined;

/** All 192 mazes of 3x3, in a fixed order, found by trying every set of walls. */
export function smallMazes(): readonly Maze[] {
  // A tree has one passage fewer than it has cells.
  const hasEnough = (pattern: number): boolean =>
    pattern.toString(2).replaceAll('0', '').length === SMALL_GRID.size - 1;
  return (found ??= [...Array(2 ** INNER_WALLS.length).keys()]
    .filter(hasEnough)
    .map(mazeWith)
    .filter((maze) => isTree(measure(maze))));
}
