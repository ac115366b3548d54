// A drawn maze as it travels in a link: ROWSxCOLS.DATA, where DATA is deflated bytes in base64url.
// There is one byte a cell, of the bits below. With costs, two more a cell follow: east, then south.
import { Deflate, Inflate } from 'fflate';
import * as v from 'valibot';
import type { Field } from '../formats/fields';
import { inPieces, PIECE, type Job } from '../maze/job';
import { MAX_COST, MAX_DRAWN_SIDE, MazeDraft, type Maze } from '../maze/maze';
import { Memo, Newest } from '../maze/memo';
import { EAST, SOUTH, SquareGrid } from '../maze/square-grid';
import { NO_CELL } from '../maze/topology';
import { fromBase64, toBase64 } from './base64';

const SIDES = [EAST, SOUTH] as const;
/** Bit 0 is a passage east, and bit 1 a passage south. */
const BLOCKED = 0b100;

// The address is written at every step, and what has just been written is often read again.
const packed = new Memo<Maze, string>(new WeakMap());
const unpacked = new Memo<string, Maze | null>(new Newest(2));

function* packing(maze: Maze): Job<string> {
  const { grid } = maze;
  const bytes = new Uint8Array(grid.size * (maze.hasCosts ? 3 : 1));
  yield* inPieces(grid.size, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      if (maze.isBlocked(cell)) bytes[cell] = BLOCKED;
      for (let index = 0; index < SIDES.length; index++) {
        if (!maze.isOpen(cell, SIDES[index])) continue;
        bytes[cell] |= 1 << index;
        if (maze.hasCosts)
          bytes[grid.size + 2 * cell + index] = maze.cost(cell, grid.beyond(cell, SIDES[index]));
      }
    }
  });

  const pieces: Uint8Array[] = [];
  const deflate = new Deflate((chunk) => pieces.push(chunk));
  yield* inPieces(bytes.length, (from, to) => deflate.push(bytes.subarray(from, to), to === bytes.length));
  const data = toBase64(pieces);
  const text = `${grid.rows}x${grid.cols}.${data}`;
  if (grid.size > PIECE) unpacked.set(text, maze);
  return text;
}

export function packMaze(maze: Maze): string {
  return packed.get(maze, () => packing(maze));
}

/** Null where the data is damaged, or would unpack into more than `most` bytes. */
function* inflating(data: string, most: number): Job<Uint8Array | null> {
  const bytes = new Uint8Array(most);
  let length = 0;
  const inflate = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    const deflated = fromBase64(data);
    const push = (from: number, to: number): void =>
      inflate.push(deflated.subarray(from, to), to === deflated.length);
    // A piece can grow a thousandfold.
    yield* inPieces(deflated.length, push, PIECE / 4);
    return bytes.subarray(0, length);
  } catch {
    return null;
  }
}

/** Null where the text is damaged. */
function* unpacking(text: string): Job<Maze | null> {
  const match = /^([1-9]\d*)x([1-9]\d*)\.([\w-]+)$/.exec(text);
  if (!match || Math.max(Number(match[1]), Number(match[2])) > MAX_DRAWN_SIDE) return null;
  const grid = new SquareGrid(Number(match[1]), Number(match[2]));
  const bytes = yield* inflating(match[3], 3 * grid.size);
  if (!bytes || (bytes.length !== grid.size && bytes.length !== 3 * grid.size)) return null;

  const maze = new MazeDraft(grid);
  let hasOpenCell = false;
  for (let cell = 0; cell < grid.size; cell++) {
    if ((cell + 1) % PIECE === 0) yield cell / grid.size;
    if (bytes[cell] > BLOCKED) return null;
    if (bytes[cell] === BLOCKED) maze.block(cell);
    else hasOpenCell = true;
    for (let index = 0; index < SIDES.length; index++) {
      if (!(bytes[cell] & (1 << index))) continue;
      const neighbour = grid.across(cell, SIDES[index]);
      const cost = bytes.length > grid.size ? bytes[grid.size + 2 * cell + index] : 1;
      if (neighbour === NO_CELL || bytes[neighbour] === BLOCKED || cost < 1 || cost > MAX_COST) return null;
      maze.link(cell, neighbour);
      if (cost > 1) maze.setCost(cell, neighbour, cost);
    }
  }
  // With no open cell, the start would have nowhere to stand.
  if (!hasOpenCell) return null;
  const finished = maze.finish();
  packed.set(finished, text);
  return finished;
}

export const PACKED_MAZE: Field<Maze> = v.pipe(
  v.string(),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    const maze = unpacked.get(value, () => unpacking(value));
    if (!maze) addIssue({ message: 'a whole drawn maze, and this one is cut short or damaged' });
    return maze ?? NEVER;
  }),
);
