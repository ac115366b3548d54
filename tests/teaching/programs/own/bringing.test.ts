import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { finish } from '../../../../src/graph/job';
import { readExploreLink } from '../../../../src/links/explore-link';
import { writeCodeLink } from '../../../../src/teaching/programs/code-link';
import { lacksInput, programInput } from '../../../../src/teaching/programs/own/input';
import { formsFor, mazeInput } from '../../../../src/teaching/programs/own/maze-input';
import { isOwnLink, readOwnLink } from '../../../../src/teaching/programs/own/own-link';
import { definesEntry, languageIn } from '../../../../src/teaching/programs/own/recognise';
import { makeProblem } from '../../../../src/teaching/programs/problem';
import { languageOf } from '../../../../src/teaching/programs/program-file';
import { MAX_INPUT_BYTES } from '../../../../src/teaching/programs/protocol';
import { CODE_TASKS, starterOf } from '../../../../src/teaching/programs/tasks';

const SAMPLES = 'tests/teaching/programs/own/samples';
const problemAt = (query) => finish(makeProblem(readExploreLink(query).setup, false));

describe('the input', () => {
  test.each([
    ['', '', []],
    ['S.E', '', ['input.txt']],
    ['S.E', '  maze.txt   -v ', ['maze.txt', '-v']],
    ['', `"my maze.txt" --from='a b' "" it's`, ['my maze.txt', '--from=a b', '', "it's"]],
  ])('%j with %j typed has the arguments %j', (text, typed, args) => {
    expect(programInput(text, typed)).toEqual({ text, args });
  });

  test('is measured in bytes', () => {
    expect(() => programInput('█'.repeat(MAX_INPUT_BYTES / 2))).toThrow('at most 1 MB');
  });

  test('is lacking where a program reads and there is none, or none left', () => {
    const atEnd = { kind: 'error', message: 'EOFError: EOF when reading a line', line: 1 } as const;
    expect(lacksInput('n = int(input())', programInput(''))).toBe(true);
    expect(lacksInput('n = int(input())', programInput('3'))).toBe(false);
    expect(lacksInput('n = int(input())', programInput('3'), atEnd)).toBe(true);
    expect(lacksInput('# n = input()\nis_open(cell)', programInput(''))).toBe(false);
  });
});

describe('a maze as input', () => {
  test('has the same walls and ends in each form of tiles', () => {
    const problem = problemAt('rows=3&cols=4&seed=2');
    const rows = (form) => mazeInput(problem, form).text.trimEnd().split('\n');
    expect(rows('tiles')).toHaveLength(7);
    expect(rows('tiles').join('')).toMatch(/^[#.]+S[#.]+E[#.]+$/);
    // A tree on 12 cells has 11 passages.
    expect(rows('tiles').join('').replaceAll('#', '')).toHaveLength(12 + 11);
    expect(rows('letters')).toEqual(
      rows('tiles').map((row) => row.replaceAll('.', ' ').replace('S', 'A').replace('E', 'B')),
    );
    expect(rows('bits')).toEqual(
      rows('tiles').map((row) => [...row].map((tile) => Number(tile === '#')).join(' ')),
    );
    expect(mazeInput(problem, 'bits').note).toContain('the start is (1, 1) and the goal is (5, 7)');
  });

  test.each(['rows=3&cols=4', 'shape=hex&braid=100&costs=on', 'gen=terrain&rows=4&cols=4'])(
    'as edges has every move of %s at its cost',
    (query) => {
      const problem = problemAt(query);
      const { maze } = problem;
      const { text, note } = mazeInput(problem, 'edges');
      const [counts, ...edges] = text
        .trimEnd()
        .split('\n')
        .map((line) => line.split(' ').map(Number));
      const open = [...Array(maze.size).keys()].filter((cell) => !maze.isBlocked(cell));
      expect(counts).toEqual([open.length, edges.length]);
      const moves = edges.flatMap(([from, to, cost = 1]) =>
        note.includes('both ways')
          ? [
              [from, to, cost],
              [to, from, cost],
            ]
          : [[from, to, cost]],
      );
      const wanted = open.flatMap((cell, index) =>
        maze.neighbours(cell).map((next) => [index + 1, open.indexOf(next) + 1, maze.cost(cell, next)]),
      );
      expect(moves.sort()).toEqual(wanted.sort());
    },
  );

  test('is tiles only for squares', () => {
    expect(formsFor(problemAt('shape=hex').maze.grid)).toEqual(['edges']);
  });
});

describe('a pasted text', () => {
  test('is recognised in each sample, and its input is no program', () => {
    const files = readdirSync(SAMPLES, { recursive: true, withFileTypes: true }).filter(
      (each) => each.isFile() && /\.(py|[cm]?js|txt)$/.test(each.name),
    );
    expect(files.length).toBeGreaterThan(40);
    const misread = files.filter(
      ({ parentPath, name }) =>
        languageIn(readFileSync(`${parentPath}/${name}`, 'utf8')) !== languageOf(name.replace(/\.txt$/, '')),
    );
    expect(misread.map(({ name }) => name)).toEqual([]);
  });

  test.each([
    ['def solve(maze, seen=None):', true],
    ['def solve(maze: Maze) -> list[str]:', true],
    ['def solve(maze', true],
    ['export const solve = (maze) => null', true],
    ['function solve({ start, goal }) {}', true],
    ['def solve():', true],
    ['def solve():\n    input()\nsolve()', false],
    ['def solve(grid, start, end):', false],
    ['class Maze:\n    def solve(self):', false],
    ['function solveMaze(maze) {}', false],
  ])('%j has the task’s function: %s', (source, has) => {
    expect(definesEntry(source, 'solve')).toBe(has);
  });

  test('has the function if it is a starter', () => {
    for (const task of CODE_TASKS)
      for (const language of ['python', 'javascript'] as const)
        expect(definesEntry(starterOf(task, language), task.entry)).toBe(true);
  });
});

test('a link carries a program with its aim, input and arguments', () => {
  const link = {
    task: 'own',
    language: 'javascript',
    aim: 'cost',
    source: 'f()',
    input: '█ S\n',
    args: '-v "a b"',
  } as const;
  const query = writeCodeLink(link).split('?')[1];
  expect(isOwnLink(query)).toBe(true);
  expect(readOwnLink(query)).toEqual({ ...link, problems: [] });
  expect(readOwnLink('task=own&find=all&input=9.cut').problems).toHaveLength(2);
  expect(isOwnLink('')).toBe(false);
});
