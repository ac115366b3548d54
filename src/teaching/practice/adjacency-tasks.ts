// Adjacency list and matrix tasks. A typed row is one move, so it is encoded as one number.
import { range } from 'd3-array';
import * as v from 'valibot';
import { step, type Steps } from '../../algorithms/step';
import { counted, formatList } from '../../algorithms/words';
import type { Field } from '../../formats/fields';
import { NO_CELL, type Cell } from '../../graph/graph';
import { edgesOf } from '../../graph/named-graph';
import { cellsOf, type GridOrGraph } from '../../maze/maze-or-graph';
import { planOf } from '../../run/plan';
import { matrixRow, smallGraphSetup } from '../small-graph';
import type { Diagnosis } from './mistakes';
import type { TurnContext, Task } from './task';

const VERTICES = { 1: 5, 2: 6, 3: 7 };

/** No algorithm runs in these tasks, but turns are only asked before a step, so one step is recorded. */
function* oneStep(cell: Cell): Steps<undefined> {
  yield step('begin', cell);
}

const run: Task['run'] = (setup, _maze, _picks, record) => record(oneStep(planOf(setup).start), 'solve');

const wordsOf = (text: string): string[] =>
  text
    .replace(/^\w\s*:/, '')
    .toUpperCase()
    .split(/[\s,;[\]]+/)
    .filter(Boolean);

/** A set of vertices as one number, with a bit for each. */
const bitsOf = (cells: readonly Cell[]): number =>
  [...new Set(cells)].reduce((bits, cell) => bits + 2 ** cell, 0);

/** Parses vertex letters, in any order, as a bit set. */
function verticesIn(grid: GridOrGraph): Field<number> {
  return v.pipe(
    v.string(),
    v.transform((text) =>
      [...wordsOf(text.replace(/\band\b/gi, ' ')).join('')].map((name) => grid.cellNamed(name)),
    ),
    v.check(
      (cells) => cells.length > 0 && !cells.includes(NO_CELL),
      `letters from A to ${grid.nameOf(grid.size - 1)}, as in B, C`,
    ),
    v.transform<Cell[], number>(bitsOf),
  );
}

function rowIn({ size }: GridOrGraph): Field<number> {
  return v.pipe(
    v.string(),
    v.transform((text) => wordsOf(text).join('').replace(/[-∞]/g, '0')),
    v.regex(new RegExp(`^\\d{${size}}$`), `${size} numbers from 0 to 9, one for each column`),
    v.transform(Number),
  );
}

function diagnoseEdge({ frame, name }: TurnContext, cell: Cell, other: Cell): Diagnosis {
  if (other === cell) return ['extra-edge', `No edge joins ${name(cell)} to itself.`];
  if (!frame.board.maze.isLinked(cell, other))
    return ['extra-edge', `No edge joins ${name(cell)} straight to ${name(other)}.`];
  return other < cell
    ? [
        'one-way',
        `The edge to ${name(other)} is in the row of ${name(other)} already, but it is two-way, so it belongs in this row too.`,
      ]
    : ['missed-edge', `One of the edges at ${name(cell)} is missing: look at ${name(other)}.`];
}

export const listTask: Task = {
  id: 'adjacency-list',
  title: 'Write an adjacency list',
  about: 'For each vertex of a graph, list its neighbours.',
  key: 'Type their letters in any order, as in B, C.',
  sheet: 'list',
  run,
  setupOf: (level, seed) => smallGraphSetup(VERTICES[level], seed, 'bfs'),
  closing({ findings: { maze } }) {
    const edges = maze ? edgesOf(maze).length : 0;
    return `The list has ${2 * edges} entries: two for each of the ${edges} edges.`;
  },
  turns(context) {
    const { frame, name } = context;
    const { maze } = frame.board;
    const cells = range(maze.size);
    return cells.map((cell) => {
      const neighbours = maze.neighbours(cell);
      return {
        wants: 'number',
        prompt: `Which vertices are in the list of ${name(cell)}?`,
        hint: `Follow each edge from ${name(cell)} to its other end. It has ${counted(neighbours.length, 'edge')}.`,
        answer: bitsOf(neighbours),
        row: { field: verticesIn(cellsOf(maze)), text: neighbours.map(name).join(', ') },
        ring: cell,
        diagnose(bits) {
          const wrongBits = bits ^ bitsOf(neighbours);
          return diagnoseEdge(context, cell, cells.find((other) => wrongBits & (1 << other)) ?? cell);
        },
      };
    });
  },
};

export const matrixTask: Task = {
  id: 'adjacency-matrix',
  title: 'Write an adjacency matrix',
  about: 'For each vertex of a weighted graph, fill in its row.',
  key: 'Type a number for each column: the weight of the edge, or 0 where there is none.',
  sheet: 'matrix',
  run,
  setupOf: (level, seed) => smallGraphSetup(VERTICES[level], seed, 'dijkstra'),
  closing: () => 'Every edge is two-way, so the matrix is symmetric: each row is the same as its column.',
  turns(context) {
    const { frame, name } = context;
    const { maze } = frame.board;
    const cells = range(maze.size);
    return cells.map((cell) => {
      const weights = matrixRow(maze, cell);
      return {
        wants: 'number',
        prompt: `What is the row of ${name(cell)}? Give its columns from A to ${name(cells.length - 1)}.`,
        hint: `It has a weight under ${formatList(maze.neighbours(cell).map(name))}, and 0 everywhere else.`,
        answer: Number(weights.join('')),
        row: { field: rowIn(cellsOf(maze)), text: weights.join(' ') },
        ring: cell,
        diagnose(digits) {
          const given = [...String(digits).padStart(cells.length, '0')].map(Number);
          const other = cells.find((each) => given[each] !== weights[each]) ?? cell;
          return given[other] > 0 && weights[other] > 0
            ? [
                'wrong-weight',
                `The edge from ${name(cell)} to ${name(other)} does not weigh ${given[other]}.`,
              ]
            : diagnoseEdge(context, cell, other);
        },
      };
    });
  },
};
