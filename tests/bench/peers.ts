import { ok, strictEqual } from 'node:assert';
import sbj42 from '@sbj42/maze-generator';
import mazeGeneration from 'maze-generation';
import pathfinding from 'pathfinding';
import { Grid } from '../../src/maze/grid';
import { MazeDraft } from '../../src/maze/maze';
import { isTree, measure } from '../../src/maze/measures';
import { inTurn, recordCarving, recordSolving, report } from './measuring';

/** `opens(row, col)` gives whether the cell is open to the east and to the south. */
function checkMaze(side, opens, mostLoops = 0) {
  const maze = new MazeDraft(new Grid(side, side));
  for (let cell = 0; cell < side * side; cell++) {
    const [east, south] = opens(Math.floor(cell / side), cell % side);
    if (east) maze.link(cell, cell + 1);
    if (south) maze.link(cell, cell + side);
  }
  const { components, loops } = measure(maze);
  ok(components === 1 && loops <= mostLoops);
}

const carving = (generator, side) => ({
  run: (_, seed) => recordCarving({ generator, rows: side, cols: side, seed }),
  check: ({ findings }) => ok(isTree(measure(findings.maze))),
});

function compare(name, ours, theirs, target) {
  const [our, their] = inTurn(ours, theirs);
  report(name, `${our.toFixed(1)} ms beside ${their.toFixed(1)} ms`, our / their, target);
}

export function benchPeers() {
  compare(
    'Backtracker, 1000x1000',
    carving('backtracker', 1000),
    {
      run: () => sbj42.generate(1000, 1000, { generator: '@sbj42/maze-generator-backtrack' }),
      check: (maze) =>
        checkMaze(1000, (row, col) => [maze.cell(col, row).east(), maze.cell(col, row).south()]),
    },
    1,
  );
  compare(
    'Hunt-and-Kill, 100x100',
    carving('hunt-and-kill', 100),
    {
      run: (_, seed) => mazeGeneration({ width: 100, height: 100, seed: seed + 1, algorithm: 'HUNTANDKILL' }),
      check(maze) {
        const { rows } = maze.toJSON();
        // With some seeds this library leaves one loop.
        checkMaze(100, (row, col) => [!rows[row][col].right, !rows[row][col].down], 1);
      },
    },
    0.05,
  );

  const open = new MazeDraft(new Grid(1000, 1000));
  open.openAll();
  compare(
    'BFS, open 1000x1000',
    {
      run: () => recordSolving(open, 'bfs'),
      check: ({ findings }) => strictEqual(findings.route.length, 1999),
    },
    {
      prepare: () => new pathfinding.Grid(1000, 1000),
      run: (grid) => new pathfinding.BreadthFirstFinder().findPath(0, 0, 999, 999, grid),
      check: (path) => strictEqual(path.length, 1999),
    },
    0.5,
  );
}
