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

/** What a text can be told to be read as. `maze` is a maze of any family. */
export type ReadAs = GraphForm | FamilyId | 'maze';
export const READ_AS = [...Object.keys(GRAPH_FORMS), 'maze', ...FAMILY_IDS] as ReadAs[];

const isGraphForm = (as?: ReadAs): as is GraphForm => as !== undefined && as in GRAPH_FORMS;

/** What the user has said of a file. */
export interface ReadOptions {
  as?: ReadAs;
  legend?: TileLegend;
}

/** Whether a graph may still be what was meant: no known family of mazes fitted, and the user has said nothing. */
function mayBeGraph(outcome: ReadMaze | InputError, { as, legend }: ReadOptions): boolean {
  return !as && !legend?.size && (outcome instanceof InputError || outcome.isGuess === true);
}

/** Rows that are wider than an edge, and were read without a doubt or are many with few symbols. */
function isPlainlyTiles({ maze, legend = [], warnings }: ReadMaze): boolean {
  const { grid } = asMaze(maze);
  return grid.cols > 3 && legend.length <= 8 && grid.rows > (warnings.length > 0 ? 4 : 2);
}

/** The graph that the text plainly is, or else the outcome of reading it as a maze. */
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

/** A maze of a known family comes first, then a graph, and then tiles with any legend. It throws an InputError. */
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
