import { headingAt } from './graphs/edge-list';
import { isJsonGraph, readJsonGraph } from './graphs/json-graph';
import { beginningOf, excessOf } from './graphs/limits';
import { GRAPH_FORMS, graphFormOf, readGraph, type GraphForm } from './graphs/read-graph';
import { asRefusal, InputError } from './input-error';
import { FAMILY_IDS, type FamilyId } from './mazes/families';
import { textOrPng } from './mazes/png';
import { readMaze, readMazeFile, type ReadMaze } from './mazes/read-maze';
import type { TileLegend } from './mazes/tiles/legend';
import { plainSpaces } from './text/lines';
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

export const chosenFamily = ({ as }: ReadOptions): FamilyId | undefined =>
  as === 'maze' || isGraphForm(as) ? undefined : as;

/** Whether a graph may still be what was meant: no known family of mazes fitted, and the user has said nothing. */
function mayBeGraph(outcome: ReadMaze | InputError, { as, legend }: ReadOptions): boolean {
  return !as && !legend?.size && (outcome instanceof InputError || outcome.isGuess === true);
}

/** Rows that are wider than an edge, and were read without a doubt or are many with few symbols. */
function isPlainlyTiles({ maze: { grid }, legend = [], warnings }: ReadMaze): boolean {
  return grid.cols > 3 && legend.length <= 8 && grid.rows > (warnings.length > 0 ? 4 : 2);
}

/** The graph that the text plainly is, or else the outcome of reading it as a maze. */
function graphOr(outcome: ReadMaze | InputError, text: string): ReadMaze | InputError {
  if (isJsonGraph(text)) return readJsonGraph(plainSpaces(text));
  const excess = excessOf(text);
  if (excess) return outcome instanceof InputError && graphFormOf(beginningOf(text)) ? excess : outcome;
  const form = graphFormOf(text);
  const isTiles = !(outcome instanceof InputError) && isPlainlyTiles(outcome) && headingAt(linesOf(text)) < 0;
  try {
    return form && !(isTiles && form === 'edges') ? readGraph(text, form) : outcome;
  } catch (error) {
    return isTiles ? outcome : asRefusal(error);
  }
}

/** A maze of a known family comes first, then a graph, and then tiles with any legend. */
export function mazeOrGraph(asMaze: () => ReadMaze, text: () => string, options: ReadOptions): ReadMaze {
  if (isGraphForm(options.as)) return readGraph(text(), options.as);
  let outcome: ReadMaze | InputError;
  try {
    outcome = asMaze();
  } catch (error) {
    outcome = asRefusal(error);
  }
  if (mayBeGraph(outcome, options)) outcome = graphOr(outcome, text());
  if (outcome instanceof InputError) throw outcome;
  return outcome;
}

export function readMazeOrGraph(given: string | Uint8Array, options: ReadOptions = {}): ReadMaze {
  const source = typeof given === 'string' ? given : textOrPng(given);
  const family = chosenFamily(options);
  if (typeof source !== 'string') return readMazeFile(source, family, options.legend);
  return mazeOrGraph(
    () => readMaze(source, family, options.legend),
    () => source,
    options,
  );
}
