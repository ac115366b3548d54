import { asMaze } from '../maze/maze-or-graph';
import { claimsOn, type Claim } from './graphs/forms';
import { GraphText } from './graphs/graph-text';
import { isJsonGraph } from './graphs/json-graph';
import { sampleOf, sizeError } from './graphs/limits';
import { readClaimed, readGraphOnce } from './graphs/read-graph';
import { asInputError, InputError } from './input-error';
import { textOrPng } from './mazes/png';
import { readMaze, readPngMaze, type ReadMaze } from './mazes/read-maze';
import { KNOWN_LEGENDS } from './mazes/tiles/legend';
import { withRivalsRead, type Rival } from './question';
import { flagsOf, isGraphForm, type ReadOptions } from './read-options';
import { Source } from './text/source';

/** A wall, a floor, a start and a goal. */
const MAX_MAZE_SYMBOLS = 4;
/** The characters in a line such as "10 11 25". */
const MAX_EDGE_WIDTH = 8;

/** Whether no graph's text looks like it. A known family of numbers may still be a matrix or a few edges. */
function isOnlyMaze({ family, isGuess }: ReadMaze): boolean {
  return !isGuess && family !== KNOWN_LEGENDS.numbers.name;
}

/** Whether the rows are wider than an edge, have few symbols, and are either many or read with no warning. */
function isClearlyTiles({ maze, legend = [], warnings }: ReadMaze): boolean {
  const { grid } = asMaze(maze);
  return grid.cols > 3 && legend.length <= 8 && grid.rows > (warnings.length > 0 ? 4 : 2);
}

/** Whether a graph's form still has a claim on a text that reads as this maze. */
function standsAgainst(maze: ReadMaze, { form, fit }: Claim): boolean {
  const symbols = maze.legend?.length ?? 0;
  const isWildGuess = maze.isGuess === true && symbols > MAX_MAZE_SYMBOLS;
  if (fit === 'near')
    return isWildGuess && (!isClearlyTiles(maze) || asMaze(maze.maze).grid.cols <= MAX_EDGE_WIDTH);
  if (fit === 'doubtful') return isWildGuess;
  // So few symbols in wide rows can be no names, so only a matrix is left.
  return form.id === 'matrix' || symbols > MAX_MAZE_SYMBOLS || !isClearlyTiles(maze);
}

/** Almost any text can be read as tiles with a guessed legend, so that is a rival only to a matrix. */
function mazeAsRival({ isGuess, maze }: ReadMaze, claims: readonly Claim[]): Rival[] {
  const isLikeMatrix = claims.some(({ form, fit }) => form.id === 'matrix' && fit === 'likely');
  if (isGuess && !(isLikeMatrix && asMaze(maze).grid.cols > 3)) return [];
  return [{ meaning: 'a maze', answer: { as: 'maze' } }];
}

/** Whether the maze is a line or two of a longer text, such as the dashes under a title. */
function isScrap({ maze }: ReadMaze, text: string): boolean {
  const { rows } = asMaze(maze).grid;
  return rows <= 2 && text.trim().split(/\n\s*/, 2 * rows + 1).length > 2 * rows;
}

function mazeOrError(source: Source, { as, legend }: ReadOptions): ReadMaze | InputError {
  try {
    return readMaze(source, as === 'maze' || isGraphForm(as) ? undefined : as, legend);
  } catch (error) {
    return asInputError(error);
  }
}

/** The flags given that mean something only for a graph. */
const graphFlagsOf = (options: ReadOptions): string => flagsOf({ ...options, as: undefined });

function mazeAlone(result: ReadMaze | InputError, options: ReadOptions): ReadMaze {
  if (result instanceof InputError) throw result;
  const flags = graphFlagsOf(options);
  if (flags) throw new InputError(`This is a maze, and ${flags} is for a graph.`);
  return result;
}

function readText(source: Source, options: ReadOptions): ReadMaze {
  const { as, legend } = options;
  if (isGraphForm(as) || ((!as || as === 'json') && isJsonGraph(source.text)))
    return readGraphOnce(source, options);
  const result = mazeOrError(source, options);
  const maze = result instanceof InputError || isScrap(result, source.text) ? undefined : result;
  if (as || legend?.size || (maze && isOnlyMaze(maze))) return mazeAlone(result, options);

  const tooLarge = sizeError(source.text);
  if (tooLarge) {
    const isGraph = !maze && claimsOn(new GraphText(new Source(sampleOf(source.text)), {})).length > 0;
    return mazeAlone(isGraph ? tooLarge : result, options);
  }
  const text = new GraphText(source, options);
  const claims = claimsOn(text).filter((claim) =>
    maze ? standsAgainst(maze, claim) : claim.fit !== 'near' || result instanceof InputError,
  );
  if (claims.length === 0) return mazeAlone(result, options);
  return readClaimed(text, claims, maze && !graphFlagsOf(options) ? mazeAsRival(maze, claims) : []);
}

/** Reads a maze or a graph in any form. Throws an InputError, which is a Question if the text has several readings. */
export function readMazeOrGraph(input: string | Uint8Array, options: ReadOptions = {}): ReadMaze {
  const content = typeof input === 'string' ? input : textOrPng(input);
  if (typeof content !== 'string') {
    if (isGraphForm(options.as)) throw new InputError('A PNG can be read only as a maze.');
    return mazeAlone(readPngMaze(content, options.legend), options);
  }
  const source = new Source(content);
  return withRivalsRead((answered) => readText(source, answered), options);
}
