import { asMaze } from '../maze/maze-or-graph';
import { headingAt } from './graphs/headings';
import { isJsonGraph, readJsonGraph } from './graphs/json-graph';
import { beginningOf, sizeRefusal } from './graphs/limits';
import { GRAPH_FORMS, graphFormOf, GraphText, readGraph, type GraphForm } from './graphs/read-graph';
import { asRefusal, InputError } from './input-error';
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
function mayBeGraph(outcome: ReadMaze | InputError, { as, legend }: ReadOptions): boolean {
  return !as && !legend?.size && (outcome instanceof InputError || outcome.isGuess === true);
}

/** Whether the rows are wider than an edge, have few symbols, and are either many or read with no warning. */
function isPlainlyTiles({ maze, legend = [], warnings }: ReadMaze): boolean {
  const { grid } = asMaze(maze);
  return grid.cols > 3 && legend.length <= 8 && grid.rows > (warnings.length > 0 ? 4 : 2);
}

/** Reads the text as a graph if it clearly is one. Otherwise the outcome of reading it as a maze stands. */
function graphOr(outcome: ReadMaze | InputError, source: Source): ReadMaze | InputError {
  const { text } = source;
  if (isJsonGraph(text)) return readJsonGraph(text);
  const tooLarge = sizeRefusal(text);
  if (tooLarge) return outcome instanceof InputError && graphFormOf(beginningOf(text)) ? tooLarge : outcome;
  const graphText = new GraphText(source);
  const form = graphFormOf(graphText);
  const isTiles = !(outcome instanceof InputError) && isPlainlyTiles(outcome) && headingAt(linesOf(text)) < 0;
  try {
    return form && !(isTiles && form === 'edges') ? readGraph(graphText, form) : outcome;
  } catch (error) {
    return isTiles ? outcome : asRefusal(error);
  }
}

/** Tries a known maze family, then a graph, then tiles with a guessed legend. Throws an InputError. */
export function readMazeOrGraph(given: string | Uint8Array, options: ReadOptions = {}): ReadMaze {
  const { as, legend } = options;
  const content = typeof given === 'string' ? given : textOrPng(given);
  if (typeof content !== 'string') {
    if (isGraphForm(as)) throw new InputError('A PNG can be read only as a maze.');
    return readPngMaze(content, legend);
  }
  if (isGraphForm(as)) return readGraph(content, as);
  const source = new Source(content);
  let outcome: ReadMaze | InputError;
  try {
    outcome = readMaze(source, as === 'maze' ? undefined : as, legend);
  } catch (error) {
    outcome = asRefusal(error);
  }
  if (mayBeGraph(outcome, options)) outcome = graphOr(outcome, source);
  if (outcome instanceof InputError) throw outcome;
  return outcome;
}
