// What a user can say about a text that does not settle its own meaning, and the flags that say it.
import * as v from 'valibot';
import { oneOf, type Settings } from './fields';
import { InputError } from './input-error';
import { FAMILY_IDS, type FamilyId } from './mazes/families';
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
export const READ_AS = [...Object.keys(GRAPH_FORMS), 'maze', ...FAMILY_IDS] as ReadAs[];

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
}

export interface ReadOptions extends Answer {
  legend?: TileLegend;
  /** Reads a graph as a lesson of version 1 means it: two-way, in the order of first mention, and with no question. */
  isVersion1?: boolean;
}

/** The flags that take a value, and those that take none. */
export const ANSWER_VALUES = ['as', 'no-edge', 'first-line', 'cost-column', 'decimal-mark'];
export const ANSWER_FLAGS = ['directed', 'undirected'];

export function readAnswer(flags: Settings & { has(name: string): boolean }): Answer {
  const [isDirected, isUndirected] = ANSWER_FLAGS.map((name) => flags.has(name));
  if (isDirected && isUndirected) throw new InputError('Give --directed or --undirected, not both.');
  return {
    as: flags.read('as', oneOf(READ_AS), undefined),
    isDirected: isDirected || isUndirected ? isDirected : undefined,
    noEdge: flags.read('no-edge', v.string(), undefined),
    firstLine: flags.read('first-line', oneOf(['heading', 'edge']), undefined),
    costColumn: flags.read('cost-column', v.string(), undefined),
    decimalMark: flags.read('decimal-mark', oneOf(['point', 'comma']), undefined),
  };
}

export function flagsOf({ as, isDirected, noEdge, firstLine, costColumn, decimalMark }: Answer): string {
  const flag = (name: string, value?: string): string[] =>
    value === undefined ? [] : [`--${name} ${/^[\p{L}\p{N}_.-]+$/u.test(value) ? value : `"${value}"`}`];
  return [
    ...flag('as', as),
    ...flag('first-line', firstLine),
    ...flag('cost-column', costColumn),
    ...flag('no-edge', noEdge),
    ...flag('decimal-mark', decimalMark),
    ...(isDirected === undefined ? [] : [isDirected ? '--directed' : '--undirected']),
  ].join(' ');
}
