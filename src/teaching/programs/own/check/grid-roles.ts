// What each variable of a call has to do with its grid.
import type { PlaceOrder } from '../../../../formats/read-options';
import type { Cell } from '../../../../graph/graph';
import type { Data, Scalar } from '../../protocol';
import { isScalar, isTable, keyOf, partsOf } from '../data';
import { gridIn, type GridWorld } from '../grid-world';
import { placeOf, type GridPuzzle } from './grid-puzzle';
import { placeIn, turned, type Pair, type Place } from './places';
import { endNamed, holderOf, isBlank, nameOf, withEnds, type Change, type End, type Slot } from './slots';

/** The changes that a puzzle, whose tiles are given, needs in some of the variables. */
type Writer = (puzzle: GridPuzzle, tiles: Scalar[][]) => Change[];

export interface Coordinates {
  order: PlaceOrder;
  /** The number of the first row and column. */
  origin: number;
}

export interface GridRoles {
  ends: Partial<Record<End, Cell>>;
  /** Whether one number may stand for both the rows and the columns. */
  mustBeSquare: boolean;
  writers: Writer[];
  /** The numbers that are left as they are. */
  constants: number[];
  /** Those that may depend on the example in a way that is not understood. */
  unknown: Slot[];
}

const ROWS = /rows?$|^(r|nr|h)$|height/;
const COLS = /col(umn)?s?$|^(c|nc|w)$|width/;
const SIZE = /^[nm]$|size|dim|side|len|^max/;
const COORDINATE =
  /(row|col(umn)?|^[sgetdfc]?[rcxyij]|(start|src|end|goal|dest|target|cur+|exit)[rcxyij])\d?$|^(row|col|[rcxy])(start|end|goal|dest|src)/;
const COUNTER = /^(?!max|lim).*(dist|step|depth|len|count|level|cost|move)/;

interface Spot extends Pick<Place, 'pair' | 'order' | 'isOrderCertain'> {
  slot: Slot;
  slots: Slot[];
  key: string;
  write(pair: Pair): Data[];
}

/** Two numbers side by side, such as `sr` and `sc`. */
function pairedNumbers(slots: readonly Slot[]): Spot[] {
  const numbers = slots.filter(
    (slot) =>
      Number.isInteger(slot.value) &&
      (COORDINATE.test(nameOf(slot))
        ? slot.isParameter || endNamed(slot)
        : slot.isParameter && /^[abclpquv]\d?$/.test(nameOf(slot))),
  );
  const spots: Spot[] = [];
  while (numbers.length > 1) {
    const [one] = numbers.splice(0, 1);
    const [other] = numbers.splice(
      Math.max(
        0,
        numbers.findIndex((each) => endNamed(each) === endNamed(one)),
      ),
      1,
    );
    const [first, second] = /col|[cy]\d?$/.test(nameOf(one)) ? [other, one] : [one, other];
    const pair = [first.value, second.value] as Pair;
    spots.push({
      slot: first,
      slots: [first, second],
      key: pair.join(),
      pair,
      order: 'row-column',
      isOrderCertain: /row|r\d?$/.test(nameOf(first)),
      write: (values) => values,
    });
  }
  return spots;
}

function spotsIn(slots: readonly Slot[]): Spot[] {
  const places = slots.flatMap((slot): Spot[] => {
    const place = placeIn(slot.value);
    return place
      ? [{ ...place, slot, slots: [slot], key: place.pair.join(), write: (pair) => [place.write(pair)] }]
      : [];
  });
  return [...places, ...pairedNumbers(slots)].sort(
    (one, other) => slots.indexOf(one.slot) - slots.indexOf(other.slot),
  );
}

/** The likelier first. */
export function ordersFor(slots: readonly Slot[], bySubscripts?: PlaceOrder): PlaceOrder[] {
  const spot = spotsIn(slots).at(0);
  if (spot?.isOrderCertain) return ['row-column'];
  return (bySubscripts ?? spot?.order) === 'x-y' ? ['x-y', 'row-column'] : ['row-column', 'x-y'];
}

/** Which of the grid's sides a number gives. */
function sideOf(slot: Slot, rows: number, cols: number): 'rows' | 'cols' | 'either' | undefined {
  const name = nameOf(slot);
  const isLoose = SIZE.test(name) || /^[hw]$|height|width/.test(name);
  if (slot.value === rows && ROWS.test(name)) return 'rows';
  if (slot.value === cols && COLS.test(name)) return 'cols';
  if (!isLoose || (slot.value !== rows && slot.value !== cols)) return undefined;
  return rows === cols ? 'either' : slot.value === rows ? 'rows' : 'cols';
}

/** For a second grid that follows from the first, such as `visited` or `walls`: how to make it for other tiles. */
function twinOf(slot: Slot, { tiles }: GridWorld, start?: Cell): Writer | undefined {
  const twin = gridIn(slot.value);
  if (twin?.tiles.length !== tiles.length || twin.tiles[0].length !== tiles[0].length) return undefined;
  const sources = tiles.flat().map(keyOf);
  const values = twin.tiles.flat();
  const others = values.filter((_, cell) => cell !== start);
  const byTile = new Map(sources.filter((_, cell) => cell !== start).map((key, at) => [key, others[at]]));
  if (
    values.some((value, cell) => cell !== start && keyOf(value) !== keyOf(byTile.get(sources[cell]) ?? null))
  )
    return undefined;
  const isCopy = values.every((value, cell) => keyOf(value) === sources[cell]);
  function valueFor(tile: Scalar, isStart: boolean): Scalar {
    if (isCopy) return tile;
    if (isStart && start !== undefined) return values[start];
    return byTile.has(keyOf(tile)) ? (byTile.get(keyOf(tile)) as Scalar) : others[0];
  }
  return (puzzle, rows) => [
    {
      slot,
      value: twin.write(
        rows.map((row, r) => row.map((tile, c) => valueFor(tile, r * puzzle.cols + c === puzzle.start))),
      ),
    },
  ];
}

/** Moves, symbols and prices are the same for every grid. A list of far cells, or of a knight's moves, is not. */
function isConstant(data: Data): boolean {
  if (isScalar(data)) return true;
  const parts = isTable(data) ? data.entries.flat() : partsOf(data);
  const numbers =
    placeIn(data)?.pair ?? (isTable(data) ? [] : parts.filter((part) => typeof part === 'number'));
  if (numbers.length === 0) return parts.every(isConstant);
  const isUniform = new Set(numbers).size === 1 && numbers.length > 2;
  // A move may come with its cost.
  return (
    isUniform ||
    numbers.slice(0, numbers.length === 3 ? 2 : undefined).every((number) => Math.abs(number) <= 1)
  );
}

/** Undefined if an end lies outside the grid. */
export function gridRoles(
  slots: readonly Slot[],
  world: GridWorld,
  { order, origin }: Coordinates,
): GridRoles | undefined {
  const rows = world.tiles.length;
  const cols = world.tiles[0].length;
  const roles: GridRoles = { ends: {}, mustBeSquare: false, writers: [], constants: [], unknown: [] };
  const left = new Set(slots);
  function assign(taken: Slot[], writer: Writer): void {
    for (const slot of taken) left.delete(slot);
    roles.writers.push(writer);
  }

  for (const slot of slots) {
    const side = sideOf(slot, rows, cols);
    roles.mustBeSquare ||= side === 'either';
    if (side) assign([slot], (puzzle) => [{ slot, value: side === 'cols' ? puzzle.cols : puzzle.rows }]);
  }

  const written = (puzzle: GridPuzzle, end: End, spot: Pick<Place, 'isOrderCertain'>): Pair =>
    turned(placeOf(puzzle, puzzle[end]).map((at) => at + origin) as Pair, spot, order);
  for (const spot of withEnds(spotsIn([...left]))) {
    const { end } = spot;
    if (!end) continue;
    const [row, col] = turned(spot.pair, spot, order).map((at) => at - origin);
    if (row < 0 || col < 0 || row >= rows || col >= cols) return undefined;
    roles.ends[end] ??= row * cols + col;
    assign(spot.slots, (puzzle) =>
      spot.write(written(puzzle, end, spot)).map((value, at) => ({ slot: spot.slots[at], value })),
    );
  }

  const { start } = roles.ends;
  for (const slot of left) {
    let held: Place | undefined;
    const isStart = (part: Data): boolean => {
      const place = placeIn(part);
      const isSame =
        !!place &&
        start !== undefined &&
        turned(place.pair, place, order).join() === placeOf({ cols }, start).join();
      if (isSame) held = place;
      return isSame;
    };
    const twin = twinOf(slot, world, start);
    const holder = holderOf(slot.value, isStart);
    const place = held;
    if (twin) assign([slot], twin);
    else if (holder && place)
      assign([slot], (puzzle) => [{ slot, value: holder(place.write(written(puzzle, 'start', place))) }]);
    else if (
      typeof slot.value === 'number'
        ? slot.isParameter && (!isBlank(slot) || !!endNamed(slot)) && !COUNTER.test(nameOf(slot))
        : !isConstant(slot.value)
    )
      roles.unknown.push(slot);
    else if (typeof slot.value === 'number') roles.constants.push(slot.value);
  }
  return roles;
}
