import { numeral } from '../../algorithms/words';
import { mazeOfSketch } from '../../maze/graph-data';
import { InputError } from '../input-error';
import type { ReadMaze } from '../mazes/read-maze';
import { plainSpaces, refuse } from '../text/lines';
import { linesOf, type Row } from '../text/table';
import { isAdjacencyList, readAdjacencyList } from './adjacency-list';
import { isDot, readDot } from './dot';
import { edgeRowsOf, hasArrow, headingAt, readEdgeRows } from './edge-list';
import { endsOf, withoutEnds } from './ends';
import { apartFromEstimates, readEstimateLines } from './estimates';
import { isNumber } from './fields';
import { GraphBuilder } from './graph-builder';
import { excessOf } from './limits';
import { hasLiteral, literalGraphIn, readDict, readEstimateDict } from './literal-graph';
import { isMatrix, matrixRowsOf, readMatrix } from './matrix';

export const GRAPH_FORMS = {
  edges: 'Edge list',
  adjacency: 'Adjacency list',
  matrix: 'Adjacency matrix',
  dot: 'DOT',
};
export type GraphForm = keyof typeof GRAPH_FORMS;

const LONGEST_LINE = 12_000;
const WALLS = /[#%@█│─┌+]{2}|[+o]--+[+o]|^\s*[|_].*_/m;

/** Whether rows are more likely edges than prose, or than a damaged maze. */
function arePlainlyEdges(rows: readonly Row[]): boolean {
  const edges = rows.filter(({ fields }) => fields.length > 1).map(({ fields }) => fields);
  const names = edges.flatMap((fields) => fields.slice(0, 2));
  const distinct = new Set(names).size;
  const isWeighed = (fields: string[]): boolean => fields.length > 2 && isNumber(fields.at(-1));
  if (2 * edges.length <= rows.length || !names.every((name) => /[\p{L}\p{N}]/u.test(name))) return false;
  const loops = edges.filter(([one, other]) => one === other).length;
  if (names.every(isNumber)) return loops === 0 && distinct > 2 && edges.every(({ length }) => length <= 3);
  if (4 * loops > edges.length + 1) return false;
  return (
    2 * edges.filter(isWeighed).length >= edges.length ||
    (distinct < names.length && edges.every(({ length }) => length === 2)) ||
    (distinct === 2 && names.every(({ length }) => length === 1))
  );
}

/** The form that a text is plainly in, if it is a graph at all. */
export function graphFormOf(given: string): GraphForm | undefined {
  if (given.includes('\0')) return undefined;
  const text = withoutEnds(plainSpaces(given));
  if (isDot(text)) return 'dot';
  if (/"(version|passages)"\s*:|^\W*cell(\W+[EWNS]){4}/m.test(text)) return undefined;
  const [lines] = apartFromEstimates(linesOf(text));
  if (lines.length === 0 || lines.some((line) => WALLS.test(line.text))) return undefined;
  try {
    if (hasLiteral(text)) {
      const { dict, rows } = literalGraphIn(text);
      return dict ? 'adjacency' : isMatrix(rows) ? 'matrix' : arePlainlyEdges(rows) ? 'edges' : undefined;
    }
    if (lines.some((line) => line.text.length > LONGEST_LINE)) return undefined;
    if (lines.length > 1 && headingAt(lines) >= 0) return 'edges';
    if (isMatrix(matrixRowsOf(lines))) return 'matrix';
    if (
      isAdjacencyList(lines) &&
      lines.filter((line) => /^\s*[^:]{1,40}(:|-+>|→)/.test(line.text)).length >
        Number(!lines[0].text.includes(','))
    )
      return 'adjacency';
    return arePlainlyEdges(edgeRowsOf(lines)) ? 'edges' : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // It cannot be read, but the reason is worth telling if it has names and costs.
    if (hasLiteral(text))
      return /['"]\p{L}[^'"]*['"]\s*(:|,[^\n]*\d\s*\))/u.test(text) ? 'adjacency' : undefined;
    return 2 * lines.filter((line) => /\p{L}.*\s\d+( ?[a-z]{1,7})?$/u.test(line.text)).length > lines.length
      ? 'edges'
      : undefined;
  }
}

function readLiteral(text: string, form: GraphForm, graph: GraphBuilder): void {
  const { dict, rows, names, estimates } = literalGraphIn(text);
  if (dict) readDict(dict, graph);
  else if (rows.length === 0) throw new InputError('There is no graph in this text.', 1);
  else if (form === 'matrix') readMatrix(rows, graph, names);
  else if (form === 'adjacency') {
    // A list of lists numbers its vertices from 0.
    rows.forEach(({ line }, from) => graph.vertex(String(from), line));
    rows.forEach(({ fields, line }, from) =>
      fields.forEach((to) => graph.edge({ from: String(from), to, line, isOneWay: true })),
    );
  } else {
    for (const name of names ?? []) graph.vertex(name, 1);
    readEdgeRows(rows, graph);
  }
  if (estimates) readEstimateDict(estimates, graph);
}

function readLines(text: string, form: GraphForm, graph: GraphBuilder): void {
  const [lines, estimates] = apartFromEstimates(linesOf(text));
  const long = lines.find((line) => line.text.length > LONGEST_LINE);
  if (long) refuse(long, `A line of a graph can have at most ${numeral(LONGEST_LINE)} characters.`);
  if (lines.length === 0) throw new InputError('This is empty.', 1);
  if (form === 'matrix') readMatrix(matrixRowsOf(lines), graph);
  else if (form === 'adjacency') readAdjacencyList(lines, graph);
  else readEdgeRows(edgeRowsOf(lines, graph.warnings), graph, lines.some(hasArrow));
  readEstimateLines(estimates, graph);
}

/** It throws an InputError with the cause and its line. */
export function readGraph(given: string, form: GraphForm): ReadMaze {
  const excess = excessOf(given);
  if (excess) throw excess;
  const [text, graph] = [withoutEnds(plainSpaces(given)), new GraphBuilder()];
  if (form === 'dot') readDot(text, graph);
  else (hasLiteral(text) ? readLiteral : readLines)(text, form, graph);
  const maze = mazeOfSketch(graph.finish());
  return {
    family: GRAPH_FORMS[form],
    maze,
    ...endsOf(maze.grid, plainSpaces(given)),
    warnings: graph.warnings,
  };
}
