// The moves that a program may mean on its grid.
import { scaleCost } from '../../../../graph/costs';
import { withNeighbours, type Cell, type Graph } from '../../../../graph/graph';
import { ROOT_TWO, type Diagonals } from '../../../../maze/diagonals';
import { MazeDraft, type Maze } from '../../../../maze/maze';
import { SquareGrid } from '../../../../maze/square-grid';
import { problemOf } from '../../problem';
import type { Rule } from './form';
import { anchored, placeOf, WALL, type GridPuzzle } from './grid-puzzle';
import type { Pair } from './places';

function mazeOf({ rows, cols, costs }: GridPuzzle, diagonals: Diagonals): Maze {
  const maze = new MazeDraft(new SquareGrid(rows, cols));
  maze.openAll();
  costs.forEach((cost, cell) => {
    if (cost === WALL) maze.block(cell);
    else if (cost !== 1) maze.setCellCost(cell, cost);
  });
  return maze.finish().withDiagonals(diagonals);
}

function ruleOf(words: string, diagonals: Diagonals, diagonalCost = 1): Rule<GridPuzzle> {
  return {
    words,
    isByCost: diagonalCost > 1,
    problemOf: (puzzle) => ({
      ...problemOf(mazeOf(puzzle, diagonals), puzzle.start, puzzle.goal),
      axes: 'numbers',
    }),
    graphOf(puzzle): Graph {
      const maze = mazeOf(puzzle, diagonals);
      return {
        ...withNeighbours(maze, (cells) => cells),
        cost: (from, to) => scaleCost(maze.cellCost(to), maze.grid.touches(from, to) ? 1 : diagonalCost),
      };
    },
  };
}

export const SIDES = ruleOf('moves to the four sides', 'none');
export const KING = ruleOf('diagonal moves too', 'king');

export const GRID_RULES: Rule<GridPuzzle>[] = [
  SIDES,
  KING,
  ruleOf('diagonal moves that cost √2', 'king', ROOT_TWO),
  ruleOf('diagonal moves that cut no corner', 'clear'),
  ruleOf('diagonal moves that cost √2 and cut no corner', 'clear', ROOT_TWO),
  {
    words: 'moves to the right and down only',
    isDoubtful: true,
    problemOf: SIDES.problemOf,
    graphOf(puzzle) {
      const graph = SIDES.graphOf(puzzle);
      return {
        ...graph,
        isDirected: true,
        neighbours: (cell) => graph.neighbours(cell).filter((next) => next > cell),
        predecessors: (cell) => graph.neighbours(cell).filter((next) => next < cell),
      };
    },
  },
  {
    words: 'negative indexes, which count from the far side',
    isSlip: true,
    problemOf: SIDES.problemOf,
    graphOf(puzzle) {
      // The grid has a copy above it and to its left. The cells of the copies are numbered after its own.
      const { rows, cols, costs } = puzzle;
      const count = costs.length;
      function neighbours(cell: Cell): Cell[] {
        const copy = Math.floor(cell / count);
        const [inRow, inCol] = placeOf(puzzle, cell % count);
        const [row, col] = [inRow - rows * (copy % 2), inCol - cols * (copy >> 1)];
        return [-1, 1]
          .flatMap((step): Pair[] => [
            [row + step, col],
            [row, col + step],
          ])
          .filter(([r, c]) => r >= -rows && r < rows && c >= -cols && c < cols)
          .map(([r, c]) => anchored(puzzle, [r, c]) + count * (Number(r < 0) + 2 * Number(c < 0)))
          .filter((next) => costs[next % count] !== WALL);
      }
      return { size: 4 * count, isDirected: false, neighbours, predecessors: neighbours, cost: () => 1 };
    },
  },
];
