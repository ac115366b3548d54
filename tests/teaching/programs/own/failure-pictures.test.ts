import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { finish } from '../../../../src/graph/job';
import { isGraph } from '../../../../src/maze/maze-or-graph';
import { checkOwn } from '../../../../src/teaching/programs/own/check/check-own';
import { findPictures } from '../../../../src/teaching/programs/own/picture/find';
import { sameCell } from '../../../../src/teaching/programs/own/picture/painting';
import { LIMITS } from '../../../../src/teaching/programs/protocol';
import { Trace } from '../../../../src/teaching/programs/trace';
import { useRunners } from '../running';

const { runScript } = useRunners();

const FOLDER = new URL('samples/', import.meta.url);
const AIMS = { bfs: 'moves', dfs: 'route', dijkstra: 'cost' };
const WRONG = readdirSync(FOLDER).filter((name) => /\.wrong\..*\.(py|js)\.txt$/.test(name));

test.each(WRONG)('the picture of the failure of %s is the maze that it failed on', async (name) => {
  const source = readFileSync(new URL(name, FOLDER), 'utf8');
  const script = { language: name.endsWith('.py.txt') ? 'python' : 'javascript', source };
  const inputFile = new URL(name.replace(/\w+\.txt$/, 'input.txt'), FOLDER);
  const input = { text: existsSync(inputFile) ? readFileSync(inputFile, 'utf8') : '', args: [] };
  const { failure } = await checkOwn({ script, input, aim: AIMS[name.split('.')[0]] }, (request, limits) =>
    runScript(script, request, undefined, limits),
  );
  const { problem, request, hints } = failure;
  const trace = new Trace();
  await runScript(script, request, trace, { ...LIMITS, lines: 20_000 });
  const { scene } = finish(findPictures(script, request.input.text, trace, hints)).acts.at(-1);

  const moves = (maze, rename) =>
    range(maze.size).flatMap((cell) =>
      maze.neighbours(cell).map((next) => `${rename(cell)} ${rename(next)} ${maze.cost(cell, next)}`),
    );
  const plain = isGraph(problem.maze) ? problem.maze : problem.maze.withDiagonals('none');
  expect(moves(scene.drawing.maze, (cell) => cell).sort()).toEqual(
    moves(plain, (cell) => sameCell(scene, problem, cell)).sort(),
  );
});
