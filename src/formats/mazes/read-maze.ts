import type { Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Grid } from '../../maze/grid';
import type { MazeOrGraph } from '../../maze/maze-or-graph';
import { InputError } from '../input-error';
import { refuse, warningAt, type Line } from '../text/lines';
import { Source } from '../text/source';
import { readCellList } from './cell-lists';
import { cleanUp, sizeIn } from './clean-up';
import type { Drawing, NamedDrawing } from './drawing';
import { readFamily, type FamilyId } from './families';
import { readJson } from './json';
import { JsonFile, jsonStart } from './json-file';
import { fromSourceCode } from './source-code';
import { splitPng } from './tiles/split-png';
import type { SymbolEntry, TileLegend } from './tiles/legend';
import { readSheet } from './tiles/read-tiles';
import { workingOf, type Working } from './working';

export interface ReadMaze<Read extends MazeOrGraph = MazeOrGraph> {
  /** The name that is shown, as in "Wall art". */
  family: string;
  maze: Read;
  start: Cell;
  goals: Cell[];
  /** One sentence: how the start and the goals were chosen. */
  rule: string;
  legend?: SymbolEntry[];
  isGuess?: boolean;
  working?: Working;
  /** For a graph: sentences on how it was read. The first says whether its edges are one-way, and why. */
  notes?: string[];
  /** For a matrix: the value that was taken for no edge, and then the others that could be. */
  noEdgeValues?: string[];
  /** How a first line was read that could be a heading or an edge. */
  firstLine?: 'heading' | 'edge';
  warnings: string[];
}

// Each is just above the most that Mazewalk writes: JSON in bytes, and a drawing in characters.
const MAX_MAZE_BYTES = 210e6;
export const MAX_DRAWING_LENGTH = 33e6;

export function refuseLargeMaze(bytes: number): void {
  if (bytes > MAX_MAZE_BYTES) throw new InputError(`A maze file can be at most ${MAX_MAZE_BYTES / 1e6} MB.`);
}

/** A size line may give rows or columns first, and may count the cells of a maze that is drawn in tiles. */
function checkSize(above: readonly Line[], { rows, cols }: Grid, lastLine: Line): string[] {
  const line = above.findLast(({ text }) => sizeIn(text).length > 0);
  if (!line) return [];
  const [one, other] = sizeIn(line.text);
  const fits = (stated: number | undefined, side: number): boolean =>
    stated === undefined || stated === side || 2 * stated + 1 === side;
  if ((fits(one, rows) && fits(other, cols)) || (fits(one, cols) && fits(other, rows))) return [];
  const statedRows = one === cols ? other : other === cols ? one : 0;
  if (statedRows > rows)
    refuse(
      lastLine,
      `The maze is cut short: line ${line.number} gives ${statedRows} rows, and this is row ${rows}.`,
    );
  return [warningAt(line, `This looks like a size, but the maze is ${rows} by ${cols}.`)];
}

function readDrawing(source: Source, userLegend: TileLegend, as?: FamilyId): NamedDrawing {
  const { text } = source;
  const hasJson = jsonStart(text) >= 0;
  const isOurs = as === 'json' || text.length > MAX_DRAWING_LENGTH || /"(version|passages)"/.test(text);
  const code = isOurs ? undefined : fromSourceCode(source);
  if (hasJson && !code && (as ?? 'json') === 'json')
    return { family: 'JSON', ...readJson(new JsonFile(text)) };
  if (as === 'json') throw new InputError('There is no JSON object in this text.', 1);
  if (text.length > MAX_DRAWING_LENGTH)
    throw new InputError(
      `A drawing of a maze can have at most ${MAX_DRAWING_LENGTH / 1e6} million characters.`,
    );
  const list = userLegend.size === 0 && readCellList(text, as);
  if (list) return list;
  const clean = code ?? cleanUp(text);
  const drawing = readFamily(clean, userLegend, as);
  const aboutSize = checkSize(clean.above, drawing.maze.grid, clean.lines[clean.lines.length - 1]);
  return { ...drawing, warnings: [...clean.warnings, ...aboutSize, ...drawing.warnings] };
}

function endsOf({ maze, start, goals, entrances }: Drawing): Pick<ReadMaze, 'start' | 'goals' | 'rule'> {
  const marked = goals.length > 1 ? 'the goals are marked, and the nearest counts' : 'the goal is marked';
  if (start !== undefined && goals.length > 0)
    return { start, goals, rule: `The start is marked; ${marked}.` };
  if (start === undefined && goals.length === 0 && entrances.length === 2) {
    const rule = 'Nothing is marked, so the two openings in the border are the start and the goal.';
    return { start: entrances[0], goals: [entrances[1]], rule };
  }

  let first = 0;
  let last = maze.size - 1;
  while (first <= last && maze.isBlocked(first)) first++;
  if (first > last) throw new InputError('This maze is all wall: it has no open cell.', 1);
  while (maze.isBlocked(last)) last--;
  if (start !== undefined)
    return { start, goals: [last], rule: 'The start is marked; no goal is, so it is the last open cell.' };
  if (goals.length > 0)
    return { start: first, goals, rule: `No start is marked, so it is the first open cell; ${marked}.` };
  const rule = 'Nothing is marked, so the start is the first open cell and the goal is the last.';
  return { start: first, goals: [last], rule };
}

function toReadMaze(drawing: NamedDrawing): ReadMaze<Maze> {
  const { family, maze, legend, isGuess, warnings } = drawing;
  const ends = endsOf(drawing);
  if (drawing.start === undefined && legend && drawing.goals.includes(ends.start))
    warnings.push(
      'No start is marked, and the first open cell is a goal. Choose a start, or give the command --start.',
    );
  return { family, maze, ...ends, legend, isGuess, working: workingOf(drawing), warnings };
}

/**
 * Reads a maze of any family, told from its content. `userLegend` has the meanings that the user has chosen for tiles.
 * Throws an InputError with the cause and its line.
 */
export function readMaze(
  input: Source | string,
  as?: FamilyId,
  userLegend: TileLegend = new Map(),
): ReadMaze<Maze> {
  const source = typeof input === 'string' ? new Source(input) : input;
  const { text } = source;
  refuseLargeMaze(text.length);
  if (text.includes('\0')) throw new InputError('This is not text. Of pictures, only a PNG can be read.', 1);
  if (/^\s*<(\?xml|svg|!doctype|html)/i.test(text))
    throw new InputError('An SVG or a web page cannot be read. Of pictures, only a PNG can.', 1);
  return toReadMaze(readDrawing(source, userLegend, as));
}

export function readPngMaze(bytes: Uint8Array, userLegend: TileLegend = new Map()): ReadMaze<Maze> {
  return toReadMaze(readSheet(splitPng(bytes), userLegend));
}
