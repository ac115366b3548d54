// The ways in which a program may hold a grid, each read as rows of tiles.
import { greatest, max, range } from 'd3-array';
import type { PlaceOrder } from '../../../../formats/read-options';
import { MAX_TERRAIN_SIDE } from '../../../../maze/terrain';
import type { Data, Scalar } from '../../protocol';
import { isCollection, isList, isScalar, isTable, keyOf, partsOf } from '../data';
import { gridIn } from '../grid-world';

export interface GridShape {
  kind: 'grid';
  form: 'rows' | 'text' | 'objects' | 'places' | 'walls' | 'floor' | 'flat';
  tiles: Scalar[][];
}

export interface Surroundings {
  name: string;
  order: PlaceOrder;
  /** From variables such as `height` and `width`. */
  size: { rows?: number; cols?: number };
}

type Place = [row: number, col: number];

const WALL_FIELD = /wall|block|obstacle|barrier|solid/i;
const FLOOR_FIELD = /walkable|passable|open|free/i;
const TILE_FIELD = /^(type|kind|value|val|char|ch|symbol|tile|terrain|cost|weight)$/i;
export const WALLS = /wall|block|obstac|barrier|rock|corrupt|fallen|forbid/i;
const FLOOR = /free|floor|open|track|passable|walkable|space|empty/i;

/** The two numbers of a text such as "3,4", or of a complex number. */
export function numbersIn(scalar: Scalar): number[] | undefined {
  if (typeof scalar === 'object') return scalar?.complex;
  const found =
    typeof scalar === 'string'
      ? /^[([]?(-?\d+)(?:, ?|[ _:;|x-])(-?\d+)(?:[)\]]?$|[,:;|])/.exec(scalar)
      : null;
  return found?.slice(1, 3).map(Number);
}

function placeOf(data: Data, order: PlaceOrder): Place | undefined {
  const numbers = isScalar(data) ? numbersIn(data) : partsOf(data);
  if (numbers?.length !== 2 || !numbers.every((each) => Number.isInteger(each))) return undefined;
  const [one, other] = numbers as number[];
  return order === 'x-y' ? [other, one] : [one, other];
}

function tilesAt(
  entries: [Data, Data][],
  blank: Scalar,
  { order, size }: Surroundings,
): Scalar[][] | undefined {
  const places = entries.map(([key]) => placeOf(key, order));
  if (!places.every((place) => place !== undefined)) return undefined;
  const [rows, cols] = [size.rows, size.cols].map((given = 0, axis) =>
    Math.max(given, 1 + (max(places, (place) => place[axis]) ?? -1)),
  );
  if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > MAX_TERRAIN_SIDE) return undefined;
  const tiles = range(rows).map(() => new Array<Scalar>(cols).fill(blank));
  places.forEach(([row, col], index) => {
    if (row >= 0 && col >= 0) tiles[row][col] = entries[index][1] as Scalar;
  });
  return tiles;
}

/** A cell that is an object says in one field what it is. */
function tileOfObject(data: Data): Scalar | undefined {
  const fields = isTable(data) ? data.entries.filter(([, value]) => isScalar(value)) : [];
  const field = (name: RegExp): Scalar | undefined =>
    fields.find(([key]) => name.test(keyOf(key)))?.[1] as Scalar;
  if (field(WALL_FIELD) !== undefined) return field(WALL_FIELD) ? '#' : '.';
  if (field(FLOOR_FIELD) !== undefined) return field(FLOOR_FIELD) ? '.' : '#';
  return field(TILE_FIELD);
}

/** The longest run of lines of one length. The rest of an input is its size, or its questions. */
function gridInText(text: string): Scalar[][] | undefined {
  const rows = text
    .split(/\r?\n/)
    .map((line) =>
      /^\S+( +\S+)+ *$/.test(line) && !/[#.]{2}|# {2}/.test(line) ? line.trim().split(/ +/) : [...line],
    );
  const runs: string[][][] = [];
  for (const row of rows)
    if (runs.at(-1)?.[0].length === row.length) runs[runs.length - 1].push(row);
    else runs.push([row]);
  const longest = greatest(runs, (run) => (run.length > 1 ? run.length * run[0].length : 0));
  return longest && longest.length > 1 && longest[0].length > 1 ? longest : undefined;
}

export function gridShapeOf(data: Data, surroundings: Surroundings): GridShape | undefined {
  const shape = (form: GridShape['form'], tiles?: Scalar[][]): GridShape | undefined =>
    tiles && { kind: 'grid', form, tiles };
  const { name, size } = surroundings;
  if (typeof data === 'string') return shape('text', gridInText(data) ?? gridIn(data)?.tiles);
  if (isTable(data))
    return data.entries.length >= 4 && partsOf(data).every(isScalar)
      ? shape('places', tilesAt(data.entries, '#', { ...surroundings, size: {} }))
      : undefined;
  if (!isCollection(data)) return undefined;
  const { items } = data;
  const isWalls = WALLS.test(name);
  if ((isWalls || FLOOR.test(name)) && (size.cols !== 2 || data.kind === 'set')) {
    const [tile, blank] = isWalls ? '#.' : '.#';
    const tiles = tilesAt(
      items.map((item) => [item, tile]),
      blank,
      surroundings,
    );
    if (tiles) return shape(isWalls ? 'walls' : 'floor', tiles);
  }
  // A file's last line is often empty.
  const rows = gridIn({
    ...data,
    items: items.filter((row) => row !== '' && (isScalar(row) || partsOf(row).length > 0)),
  });
  if (rows)
    return shape(
      'rows',
      rows.tiles.map((row) => row.filter((tile) => tile !== '\n')),
    );
  if (!isList(data) || items.length === 0) return undefined;
  const { cols = 0 } = size;
  if (items.every(isScalar) && cols > 1 && items.length > cols && items.length % cols === 0)
    return shape(
      'flat',
      range(0, items.length, cols).map((from) => items.slice(from, from + cols)),
    );
  const tiles = items.map((row) => (isList(row) ? row.items.map(tileOfObject) : []));
  const isWhole = tiles.every(
    (row) => row.length > 0 && row.length === tiles[0].length && !row.includes(undefined),
  );
  return isWhole ? shape('objects', tiles as Scalar[][]) : undefined;
}
