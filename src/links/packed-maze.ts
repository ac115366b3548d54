// A drawn maze as it travels in a link: ROWSxCOLS.DATA, where DATA is deflated bytes in base64url.
// There is one byte a cell, of the bits below. With costs, two more a cell follow: east, then south.
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import type { Field } from '../formats/fields';
import { EAST, Grid, NO_CELL, SOUTH } from '../maze/grid';
import { MAX_COST, MAX_DRAWN_SIDE, MazeDraft, type Maze } from '../maze/maze';

const SIDES = [EAST, SOUTH] as const;
/** Bit 0 is a passage east, and bit 1 a passage south. */
const BLOCKED = 0b100;

const packed = new WeakMap<Maze, string>();

function bytesOf(maze: Maze): Uint8Array {
  const { grid } = maze;
  const bytes = new Uint8Array(grid.size * (maze.hasCosts ? 3 : 1));
  for (let cell = 0; cell < grid.size; cell++) {
    if (maze.isBlocked(cell)) bytes[cell] = BLOCKED;
    SIDES.forEach((side, index) => {
      if (!maze.isOpen(cell, side)) return;
      bytes[cell] |= 1 << index;
      if (maze.hasCosts) bytes[grid.size + 2 * cell + index] = maze.cost(cell, grid.beyond(cell, side));
    });
  }
  return bytes;
}

/** Remembered for each maze, since the address is written at every step. */
export function packMaze(maze: Maze): string {
  let text = packed.get(maze);
  if (text === undefined) {
    const binary = Array.from(deflateSync(bytesOf(maze)), (byte) => String.fromCharCode(byte)).join('');
    const data = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
    packed.set(maze, (text = `${maze.grid.rows}x${maze.grid.cols}.${data}`));
  }
  return text;
}

function inflate(data: string, most: number): Uint8Array | null {
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    // A fixed buffer, so that a small link cannot unpack into a huge one.
    return inflateSync(
      Uint8Array.from(binary, (character) => character.charCodeAt(0)),
      { out: new Uint8Array(most + 1) },
    );
  } catch {
    return null;
  }
}

/** Null where the text is damaged. */
function unpackMaze(text: string): Maze | null {
  const match = /^([1-9]\d*)x([1-9]\d*)\.([\w-]+)$/.exec(text);
  if (!match || Math.max(Number(match[1]), Number(match[2])) > MAX_DRAWN_SIDE) return null;
  const grid = new Grid(Number(match[1]), Number(match[2]));
  const bytes = inflate(match[3], 3 * grid.size);
  if (!bytes || (bytes.length !== grid.size && bytes.length !== 3 * grid.size)) return null;

  // With no open cell, the start would have nowhere to stand.
  if (bytes.subarray(0, grid.size).every((byte) => byte === BLOCKED)) return null;

  const maze = new MazeDraft(grid);
  for (let cell = 0; cell < grid.size; cell++) {
    if (bytes[cell] > BLOCKED) return null;
    if (bytes[cell] === BLOCKED) maze.block(cell);
    for (let index = 0; index < SIDES.length; index++) {
      if (!(bytes[cell] & (1 << index))) continue;
      const neighbour = grid.neighbour(cell, SIDES[index]);
      const cost = bytes.length > grid.size ? bytes[grid.size + 2 * cell + index] : 1;
      if (neighbour === NO_CELL || bytes[neighbour] === BLOCKED || cost < 1 || cost > MAX_COST) return null;
      maze.link(cell, neighbour);
      if (cost > 1) maze.setCost(cell, neighbour, cost);
    }
  }
  return maze.finish();
}

export const PACKED_MAZE: Field<Maze> = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const maze = unpackMaze(dataset.value);
    if (!maze) addIssue({ message: 'a whole drawn maze, and this one is cut short or damaged' });
    return maze ?? NEVER;
  }),
);
