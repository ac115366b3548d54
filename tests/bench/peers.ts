import { ok, strictEqual } from 'node:assert';
import sbj42 from '@sbj42/maze-generator';
import mazeGeneration from 'maze-generation';
import pathfinding from 'pathfinding';
import { breadthFirst } from '../../src/algorithms/solvers/bfs.explain';
import { finish } from '../../src/graph/job';
import { MazeDraft } from '../../src/maze/maze';
import { isTree, measure } from '../../src/graph/measures';
import { SquareGrid } from '../../src/maze/square-grid';
import { makingMaze } from '../../src/run/making';
import { planOf } from '../../src/run/plan';
import { DEFAULT_SETUP } from '../../src/run/setup';
import { solving } from '../../src/run/solving';
import { inTurn, logOnly, recordCarving, recordSolving, report } from './measuring';

const MILLION = new SquareGrid(1000, 1000);

/** `opens(row, col)` gives whether the cell is open to the east and to the south. */
function checkMaze(side, opens, mostLoops = 0) {
  const maze = new MazeDraft(new SquareGrid(side, side));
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

/** Each of ours is a name, a contestant and a target. */
function compare(theirs, ...ours) {
  const [their, ...times] = inTurn(theirs, ...ours.map(([, contestant]) => contestant));
  ours.forEach(([name, , target], index) =>
    report(name, `${times[index].toFixed(1)} ms beside ${their.toFixed(1)} ms`, times[index] / their, target),
  );
}

export function benchPeers() {
  compare(
    {
      run: () => sbj42.generate(1000, 1000, { generator: '@sbj42/maze-generator-backtrack' }),
      check: (maze) =>
        checkMaze(1000, (row, col) => [maze.cell(col, row).east(), maze.cell(col, row).south()]),
    },
    [
      'Backtracker, 1000x1000, every step logged',
      {
        run: (_, seed) => finish(makingMaze({ ...DEFAULT_SETUP, rows: 1000, cols: 1000, seed }, logOnly())),
        check: (maze) => ok(isTree(measure(maze))),
      },
      1.1,
    ],
    ['The same, with board and keyframes', carving('backtracker', 1000), 1.4],
  );
  compare(
    {
      run: (_, seed) => mazeGeneration({ width: 100, height: 100, seed: seed + 1, algorithm: 'HUNTANDKILL' }),
      check(maze) {
        const { rows } = maze.toJSON();
        // With some seeds this library leaves one loop.
        checkMaze(100, (row, col) => [!rows[row][col].right, !rows[row][col].down], 1);
      },
    },
    ['Hunt-and-Kill, 100x100', carving('hunt-and-kill', 100), 0.05],
  );

  const open = new MazeDraft(MILLION);
  open.openAll();
  compare(
    {
      prepare: () => new pathfinding.Grid(1000, 1000),
      run: (grid) => new pathfinding.BreadthFirstFinder().findPath(0, 0, 999, 999, grid),
      check: (path) => strictEqual(path.length, 1999),
    },
    [
      'BFS, open 1000x1000, every step logged',
      {
        run: () => finish(solving(open, breadthFirst, planOf({ ...DEFAULT_SETUP, drawn: open }), logOnly())),
        check: (route) => strictEqual(route.length, 1999),
      },
      0.5,
    ],
    [
      'The same, with board and keyframes',
      {
        run: () => recordSolving(open, 'bfs'),
        check: ({ findings }) => strictEqual(findings.route.length, 1999),
      },
      0.65,
    ],
  );
}
