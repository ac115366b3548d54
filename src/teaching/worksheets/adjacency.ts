import { range } from 'd3-array';
import { formatList } from '../../algorithms/words';
import { graphDiagram } from '../../drawing/paper/diagrams';
import { finish } from '../../graph/job';
import { edgesOf } from '../../graph/named-graph';
import { makeMazeJob } from '../../run/make-maze';
import type { Setup } from '../../run/setup';
import { matrixRow, smallGraphSetup } from '../small-graph';
import { names, type SheetContent, type SheetKind } from './sheet-kind';

const VERTICES = 6;
const EDGES = 8;

function contentOf(setup: Setup): SheetContent {
  const maze = finish(makeMazeJob(setup));
  const cells = range(maze.size);
  const edges = edgesOf(maze).length;
  const mostNeighbours = Math.max(...cells.map((cell) => maze.neighbours(cell).length));
  const busiest = cells.filter((cell) => maze.neighbours(cell).length === mostNeighbours);
  const list = cells.map((cell) => {
    const entries = maze.neighbours(cell).map((next) => `${maze.nameOf(next)}\u00a0${maze.cost(cell, next)}`);
    return [maze.nameOf(cell), entries.join(', ')];
  });
  const matrix = cells.map((cell) => [maze.nameOf(cell), ...matrixRow(maze, cell).map(String)]);
  const given = { rows: 1, columns: 1 };
  return {
    diagrams: [{ maze, marks: {}, routes: [] }],
    tables: [
      { heads: ['Vertex', 'Its neighbours, with weights'], rows: list, given },
      { heads: ['Row', ...names(maze, cells)], rows: matrix, given },
    ],
    questions: [
      ['How many edges has the graph?', `${edges}`],
      ['How many entries of the matrix are not 0, and why?', `${2 * edges}: each edge is there twice`],
      ['Name a vertex with the most neighbours.', formatList(names(maze, busiest), 'or')],
    ],
    isSuitable: edges === EDGES,
  };
}

export const adjacencySheets: SheetKind = {
  id: 'adjacency',
  name: 'Adjacency list and matrix',
  letter: 'M',
  setupOf: (seed) => smallGraphSetup(VERTICES, seed, 'dijkstra'),
  instructions: [
    'On the left, write the adjacency list: each vertex’s neighbours, with the weight of the edge to each.',
    'On the right, write the adjacency matrix: the weight where an edge joins the row to the column, and 0 where none does.',
  ],
  tieRule: 'Neighbours may be listed in any order.',
  criteria: `${VERTICES} vertices and ${EDGES} edges`,
  draw: (diagram) => graphDiagram(diagram, 11),
  contentOf,
};
