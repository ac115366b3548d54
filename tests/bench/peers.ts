import { ok, strictEqual } from 'node:assert';
import sbj42 from '@sbj42/maze-generator';
import mazeGeneration from 'maze-generation';
import pathfinding from 'pathfinding';
import { MazeDraft } from '../../src/maze/maze';
import { measure } from '../../src/graph/measures';
import { SquareGrid } from '../../src/maze/square-grid';
import { race, rounds } from './measuring';
import * as ours from './recording';
import * as released from './released-recording';
import { judged, ms, printHeader, printRow, times } from './table';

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

const checkRoute = (route) => strictEqual(route.length, 1999);

const carving = (generator, side) => (build) => ({
  run: (_, seed) => build.recordCarving(generator, side, seed),
  check: ({ findings }) => ok(build.isPerfect(findings.maze)),
});

/** Each row gives the contestant of a build. */
async function compare(peer, rows) {
  const contestants = Object.values(rows).flatMap((contestantOf) => [ours, released].map(contestantOf));
  const [peerTime, ...buildTimes] = await race([peer, ...contestants], rounds(7));
  for (const [index, name] of Object.keys(rows).entries()) {
    const [now, then] = buildTimes.slice(2 * index);
    printRow(name, ms(peerTime), ms(now), ms(then), times(now / peerTime), judged(now / then, 1, times));
  }
}

export async function benchPeers() {
  printHeader('Work', 'Peer', 'Ours', 'Released', 'Beside the peer', 'Beside the released (target 1x)');
  await compare(
    {
      run: () => sbj42.generate(1000, 1000, { generator: '@sbj42/maze-generator-backtrack' }),
      check: (maze) =>
        checkMaze(1000, (row, col) => [maze.cell(col, row).east(), maze.cell(col, row).south()]),
    },
    {
      'Backtracker, 1000x1000, logged': (build) => ({
        run: (_, seed) => build.logCarving('backtracker', 1000, seed),
        check: (maze) => ok(build.isPerfect(maze)),
      }),
      'Backtracker, 1000x1000, with the board': carving('backtracker', 1000),
    },
  );
  await compare(
    {
      prepare: () => new pathfinding.Grid(1000, 1000),
      run: (grid) => new pathfinding.BreadthFirstFinder().findPath(0, 0, 999, 999, grid),
      check: checkRoute,
    },
    {
      'BFS, open 1000x1000, logged': (build) => ({
        prepare: () => build.openMaze(1000),
        run: (maze) => build.logSolving(maze, 'bfs'),
        check: checkRoute,
      }),
      'BFS, open 1000x1000, with the board': (build) => ({
        prepare: () => build.openMaze(1000),
        run: (maze) => build.recordSolving(maze, 'bfs'),
        check: ({ findings }) => checkRoute(findings.route),
      }),
    },
  );
  await compare(
    {
      run: (_, seed) => mazeGeneration({ width: 100, height: 100, seed: seed + 1, algorithm: 'HUNTANDKILL' }),
      check(maze) {
        const { rows } = maze.toJSON();
        // With some seeds this library leaves one loop.
        checkMaze(100, (row, col) => [!rows[row][col].right, !rows[row][col].down], 1);
      },
    },
    { 'Hunt-and-Kill, 100x100, with the board': carving('hunt-and-kill', 100) },
  );
}
