import { asMaze } from '../maze/maze-or-graph';
import { headingAt } from './graphs/headings';
import { isJsonGraph, readJsonGraph } from './graphs/json-graph';
import { sampleOf, sizeError } from './graphs/limits';
import { GRAPH_FORMS, graphFormOf, GraphText, readGraph, type GraphForm } from './graphs/read-graph';
import { asInputError, InputError } from './input-error';
import { FAMILY_IDS, type FamilyId } from './mazes/families';
import { textOrPng } from './mazes/png';
import { readMaze, readPngMaze, type ReadMaze } from './mazes/read-maze';
import type { TileLegend } from './mazes/tiles/legend';
import { Source } from './text/source';
import { linesOf } from './text/table';

/** A form that the user can force. `maze` is a maze of any family. */
export type ReadAs = GraphForm | FamilyId | 'maze';
export const READ_AS = [...Object.keys(GRAPH_FORMS), 'maze', ...FAMILY_IDS] as ReadAs[];

const isGraphForm = (as?: ReadAs): as is GraphForm => as !== undefined && as in GRAPH_FORMS;

export interface ReadOptions {
  as?: ReadAs;
  legend?: TileLegend;
}

/** Whether the text may be a graph: no known maze family fitted, and the user forced nothing. */
function mayBeGraph(result: ReadMaze | InputError, { as, legend }: ReadOptions): boolean {
  return !as && !legend?.size && (result instanceof InputError || result.isGuess === true);
}

/** Whether the rows are wider than an edge, have few symbols, and are either many or read with no warning. */
function isClearlyTiles({ maze, legend = [], warnings }: ReadMaze): boolean {
  const { grid } = asMaze(maze);
  return grid.cols > 3 && legend.length <= 8 && grid.rows > (warnings.length > 0 ? 4 : 2);
}

/** Reads the text as a graph if it clearly is one. Otherwise the outcome of reading it as a maze stands. */
function graphOr(result: ReadMaze | InputError, source: Source): ReadMaze | InputError {
  const { text } = source;
  if (isJsonGraph(text)) return readJsonGraph(text);
  const tooLarge = sizeError(text);
  if (tooLarge) return result instanceof InputError && graphFormOf(sampleOf(text)) ? tooLarge : result;
  const graphText = new GraphText(source);
  const form = graphFormOf(graphText);
  const isTiles = !(result instanceof InputError) && isClearlyTiles(result) && headingAt(linesOf(text)) < 0;
  try {
    return form && !(isTiles && form === 'edges') ? readGraph(graphText, form) : result;
  } catch (error) {
    return isTiles ? result : asInputError(error);
  }
}

/** Tries a known maze family, then a graph, then tiles with a guessed legend. Throws an InputError. */
export function readMazeOrGraph(input: string | Uint8Array, options: ReadOptions = {}): ReadMaze {
  const { as, legend } = options;
  const content = typeof input === 'string' ? input : textOrPng(input);
  if (typeof content !== 'string') {
    if (isGraphForm(as)) throw new InputError('A PNG can be read only as a maze.');
    return readPngMaze(content, legend);
  }
  if (isGraphForm(as)) return readGraph(content, as);
  const source = new Source(content);
  let result: ReadMaze | InputError;
  try {
    result = readMaze(source, as === 'maze' ? undefined : as, legend);
  } catch (error) {
    result = asInputError(error);
  }
  if (mayBeGraph(result, options)) result = graphOr(result, source);
  if (result instanceof InputError) throw result;
  return result;
}
