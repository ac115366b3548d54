// What a user can say about a text that does not settle its own meaning.
import type { FamilyId } from './mazes/families';
import type { TileLegend } from './mazes/tiles/legend';

export const GRAPH_FORMS = {
  edges: 'Edge list',
  adjacency: 'Adjacency list',
  matrix: 'Adjacency matrix',
  dot: 'DOT',
  mermaid: 'Mermaid',
  dimacs: 'DIMACS',
  graphml: 'GraphML',
};
export type GraphForm = keyof typeof GRAPH_FORMS;

/** `maze` is a maze of any family. */
export type ReadAs = GraphForm | FamilyId | 'maze';

export const isGraphForm = (as?: ReadAs): as is GraphForm => as !== undefined && as in GRAPH_FORMS;

export interface Answer {
  as?: ReadAs;
  isDirected?: boolean;
  /** The value that stands where there is no edge. */
  noEdge?: string;
  /** What a first line is that could be an edge, but also counts, a title or the names of columns. */
  firstLine?: 'heading' | 'edge';
  /** The heading of the column that holds the costs. */
  costColumn?: string;
  decimalMark?: 'point' | 'comma';
  /** What an edge with no cost is, where others have one. `ends` makes it the start and the goal. */
  missingCost?: '1' | 'skip' | 'ends';
}

export interface ReadOptions extends Answer {
  legend?: TileLegend;
  /** Reads a graph as a lesson of version 1 means it: two-way, in the order of first mention, and with no question. */
  isVersion1?: boolean;
}

export function flagsOf(answer: Answer): string {
  const { as, isDirected, noEdge, firstLine, costColumn, decimalMark, missingCost } = answer;
  const flag = (name: string, value?: string): string[] =>
    value === undefined ? [] : [`--${name} ${/^[\p{L}\p{N}_.-]+$/u.test(value) ? value : `"${value}"`}`];
  return [
    ...flag('as', as),
    ...flag('first-line', firstLine),
    ...flag('cost-column', costColumn),
    ...flag('no-edge', noEdge),
    ...flag('decimal-mark', decimalMark),
    ...flag('missing-cost', missingCost),
    ...(isDirected === undefined ? [] : [isDirected ? '--directed' : '--undirected']),
  ].join(' ');
}
