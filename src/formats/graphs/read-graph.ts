import { formatNumber } from '../../algorithms/words';
import { NamedGraph } from '../../graph/named-graph';
import { InputError } from '../input-error';
import type { ReadMaze } from '../mazes/read-maze';
import { refuse, type Line } from '../text/lines';
import { literalsIn } from '../text/literal';
import { Source } from '../text/source';
import { linesOf, type Row } from '../text/table';
import { isAdjacencyList, readAdjacencyList } from './adjacency-list';
import { isDot, readDot } from './dot';
import { edgeRowsOf, hasArrow } from './edge-lines';
import { areClearlyEdges, readEdgeRows } from './edge-list';
import { endsOf, withoutEnds } from './ends';
import { readEstimateLines, splitOffEstimates, type GraphLines } from './estimates';
import { GraphBuilder } from './graph-builder';
import { headingAt } from './headings';
import { sizeError } from './limits';
import { hasLiteral, literalGraphIn, readDict, readEstimateDict, type LiteralGraph } from './literal-graph';
import { isMatrix, matrixRowsOf, readMatrix } from './matrix';

export const GRAPH_FORMS = {
  edges: 'Edge list',
  adjacency: 'Adjacency list',
  matrix: 'Adjacency matrix',
  dot: 'DOT',
};
export type GraphForm = keyof typeof GRAPH_FORMS;

const MAX_LINE_LENGTH = 12_000;
const WALLS = /[#%@█│─┌+]{2}|[+o]--+[+o]|^\s*[|_].*_/m;
const MAZE_FILE = /"(version|passages)"\s*:|^\W*cell(\W+[EWNS]){4}/m;

/** A text that may be a graph. Its lines and its literals are each parsed once, when first needed. */
export class GraphText {
  /** The text without the lines that name the start and the goal. */
  readonly source: Source;
  /** Whether the text is a program's lists and dicts rather than lines. */
  readonly isLiteral: boolean;
  private parsedLines?: GraphLines;
  private parsedLiteral?: LiteralGraph;

  constructor(readonly whole: Source) {
    this.source = withoutEnds(whole);
    this.isLiteral = hasLiteral(this.source.text);
  }

  get lines(): GraphLines {
    return (this.parsedLines ??= splitOffEstimates(linesOf(this.source.text)));
  }

  get literal(): LiteralGraph {
    return (this.parsedLiteral ??= literalGraphIn(literalsIn(this.source.code)));
  }
}

const asGraphText = (input: GraphText | string): GraphText =>
  typeof input === 'string' ? new GraphText(new Source(input)) : input;

function formOfLiteral({ dict, rows }: LiteralGraph): GraphForm | undefined {
  if (dict) return 'adjacency';
  if (isMatrix(rows)) return 'matrix';
  return areClearlyEdges(rows) ? 'edges' : undefined;
}

function formOfLines(lines: readonly Line[]): GraphForm | undefined {
  if (lines.some((line) => line.text.length > MAX_LINE_LENGTH)) return undefined;
  if (lines.length > 1 && headingAt(lines) >= 0) return 'edges';
  if (isMatrix(matrixRowsOf(lines))) return 'matrix';
  if (isAdjacencyList(lines)) return 'adjacency';
  return areClearlyEdges(edgeRowsOf(lines)) ? 'edges' : undefined;
}

/** For a text that failed to parse. If it has names and costs, the graph reader's error is the useful one. */
function closestForm({ source, isLiteral, lines }: GraphText): GraphForm | undefined {
  if (isLiteral)
    return /['"]\p{L}[^'"]*['"]\s*(:|,[^\n]*\d\s*\))/u.test(source.text) ? 'adjacency' : undefined;
  const edges = lines.body.filter((line) => /\p{L}.*\s\d+( ?[a-z]{1,7})?$/u.test(line.text));
  return 2 * edges.length > lines.body.length ? 'edges' : undefined;
}

/** Detects a graph's form. Undefined if the text is not clearly a graph. */
export function graphFormOf(input: GraphText | string): GraphForm | undefined {
  const text = asGraphText(input);
  const plain = text.source.text;
  if (plain.includes('\0')) return undefined;
  if (isDot(plain)) return 'dot';
  const lines = text.lines.body;
  if (MAZE_FILE.test(plain) || lines.length === 0 || lines.some((line) => WALLS.test(line.text)))
    return undefined;
  try {
    return text.isLiteral ? formOfLiteral(text.literal) : formOfLines(lines);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return closestForm(text);
  }
}

/** A list of lists numbers its vertices from 0. */
function readIndexLists(rows: readonly Row[], graph: GraphBuilder): void {
  rows.forEach(({ line }, from) => graph.vertex(String(from), line));
  rows.forEach(({ fields, line }, from) =>
    fields.forEach((to) => graph.edge({ from: String(from), to, line, isOneWay: true })),
  );
}

function readLiteral(
  { dict, rows, names, estimates }: LiteralGraph,
  form: GraphForm,
  graph: GraphBuilder,
): void {
  // A dict can be read in only one way, whichever form was asked for.
  if (dict) readDict(dict, graph);
  else if (rows.length === 0) throw new InputError('There is no graph in this text.', 1);
  else if (form === 'matrix') readMatrix(rows, graph, names);
  else if (form === 'adjacency') readIndexLists(rows, graph);
  else {
    for (const name of names ?? []) graph.vertex(name, 1);
    readEdgeRows(rows, graph);
  }
  if (estimates) readEstimateDict(estimates, graph);
}

function readLines({ body, estimates }: GraphLines, form: GraphForm, graph: GraphBuilder): void {
  const long = body.find((line) => line.text.length > MAX_LINE_LENGTH);
  if (long) refuse(long, `A line of a graph can have at most ${formatNumber(MAX_LINE_LENGTH)} characters.`);
  if (body.length === 0) throw new InputError('This is empty.', 1);
  const isOneWay = body.some(({ text }) => hasArrow(text));
  if (form === 'matrix') readMatrix(matrixRowsOf(body), graph);
  else if (form === 'adjacency') readAdjacencyList(body, graph);
  else readEdgeRows(edgeRowsOf(body, graph.warnings), graph, isOneWay);
  readEstimateLines(estimates, graph);
}

/** Throws an InputError with the cause and its line. */
export function readGraph(input: GraphText | string, form: GraphForm, isTwoWay = false): ReadMaze {
  const tooLarge = sizeError(typeof input === 'string' ? input : input.whole.text);
  if (tooLarge) throw tooLarge;
  const text = asGraphText(input);
  const graph = new GraphBuilder();
  if (form === 'dot') readDot(text.source.text, graph);
  else if (text.isLiteral) readLiteral(text.literal, form, graph);
  else readLines(text.lines, form, graph);
  const maze = new NamedGraph(graph.finish(false, isTwoWay));
  return { family: GRAPH_FORMS[form], maze, ...endsOf(maze, text.whole.text), warnings: graph.warnings };
}
