import { numeral } from '../../algorithms/words';
import { NamedGraph } from '../../graph/named-graph';
import { InputError } from '../input-error';
import type { ReadMaze } from '../mazes/read-maze';
import { refuse } from '../text/lines';
import { Source } from '../text/source';
import { isDot, readDot } from './dot';
import { endsOf } from './ends';
import { readEstimateLines } from './estimates';
import { LINE_FORMS, LITERAL_FORMS, ROW_FORMS, type RowForm } from './forms';
import { GraphBuilder } from './graph-builder';
import { GraphText } from './graph-text';
import { sizeRefusal } from './limits';
import { readDict, readEstimateDict } from './literal-graph';

export const GRAPH_FORMS = {
  edges: 'Edge list',
  adjacency: 'Adjacency list',
  matrix: 'Adjacency matrix',
  dot: 'DOT',
};
export type GraphForm = keyof typeof GRAPH_FORMS;

const LONGEST_LINE = 12_000;
const WALLS = /[#%@█│─┌+]{2}|[+o]--+[+o]|^\s*[|_].*_/m;
const MAZE_FILE = /"(version|passages)"\s*:|^\W*cell(\W+[EWNS]){4}/m;

const cut = (text: GraphText | string): GraphText =>
  typeof text === 'string' ? new GraphText(new Source(text)) : text;

/** For a text that cannot be read. If it has names and costs, the reason is worth telling. */
function closestForm({ source, isLiteral, lines }: GraphText): GraphForm | undefined {
  if (isLiteral)
    return /['"]\p{L}[^'"]*['"]\s*(:|,[^\n]*\d\s*\))/u.test(source.text) ? 'adjacency' : undefined;
  const edges = lines.filter((line) => /\p{L}.*\s\d+( ?[a-z]{1,7})?$/u.test(line.text));
  return 2 * edges.length > lines.length ? 'edges' : undefined;
}

/** The form that a text is plainly in, if it is a graph at all. */
export function graphFormOf(given: GraphText | string): GraphForm | undefined {
  const text = cut(given);
  const plain = text.source.text;
  if (plain.includes('\0')) return undefined;
  if (isDot(plain)) return 'dot';
  const { lines } = text;
  if (MAZE_FILE.test(plain) || lines.length === 0 || lines.some((line) => WALLS.test(line.text)))
    return undefined;
  try {
    if (text.isLiteral) return ROW_FORMS.find((form) => LITERAL_FORMS[form].fits(text.literal));
    if (lines.some((line) => line.text.length > LONGEST_LINE)) return undefined;
    return ROW_FORMS.find((form) => LINE_FORMS[form].fits(lines));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return closestForm(text);
  }
}

function readLiteral({ literal }: GraphText, form: RowForm, graph: GraphBuilder): void {
  // A dict can be read in only one way, whichever form was asked for.
  if (literal.dict) readDict(literal.dict, graph);
  else if (literal.rows.length === 0) throw new InputError('There is no graph in this text.', 1);
  else LITERAL_FORMS[form].read(literal, graph);
  if (literal.estimates) readEstimateDict(literal.estimates, graph);
}

function readLines({ lines, estimateLines }: GraphText, form: RowForm, graph: GraphBuilder): void {
  const long = lines.find((line) => line.text.length > LONGEST_LINE);
  if (long) refuse(long, `A line of a graph can have at most ${numeral(LONGEST_LINE)} characters.`);
  if (lines.length === 0) throw new InputError('This is empty.', 1);
  LINE_FORMS[form].read(lines, graph);
  readEstimateLines(estimateLines, graph);
}

/** It throws an InputError with the cause and its line. */
export function readGraph(given: GraphText | string, form: GraphForm): ReadMaze {
  const tooLarge = sizeRefusal(typeof given === 'string' ? given : given.whole.text);
  if (tooLarge) throw tooLarge;
  const text = cut(given);
  const graph = new GraphBuilder();
  if (form === 'dot') readDot(text.source.text, graph);
  else if (text.isLiteral) readLiteral(text, form, graph);
  else readLines(text, form, graph);
  const maze = new NamedGraph(graph.finish());
  return {
    family: GRAPH_FORMS[form],
    maze,
    ...endsOf(maze, text.whole.text),
    warnings: graph.warnings,
  };
}
