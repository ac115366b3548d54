// What the tiles of a program's example could mean.
import { rollups, sort } from 'd3-array';
import { isCost } from '../../../../graph/costs';
import type { Cell } from '../../../../graph/graph';
import type { Scalar } from '../../protocol';
import { isInfinityStandIn } from '../../values';
import { isTable, keyOf, numberOf } from '../data';
import type { End, Slot } from './slots';

export interface Legend {
  wall?: Scalar;
  /** Each kind of floor by its cost. A plain maze has one, which costs 1. */
  floors: Map<number, Scalar>;
  marks: Partial<Record<End, { tile: Scalar; cell: Cell }>>;
}

const MARKS = { start: /^[SAPsa@]$|start/i, goal: /^[EGBFTDZXegbftdx$]$|goal|end|exit|^[29]$/ };
const LIKELY_WALLS = ['#', '█', '%', 'X', 'x', 'W', '1', 'true', '*', '+'];
const NEVER_A_MARK = /^([01#█. ]|true|false|-1|null|inf.*)$/i;
/** Of floor and walls, before numbers are taken for costs. */
const MAX_MAZE_SYMBOLS = 3;

/** A tile that is there once, where a variable has an end, or that looks like an end's mark. */
function marksIn(tiles: Scalar[], ends: Partial<Record<End, Cell>>, mayBeNumbers: boolean): Legend['marks'] {
  const keys = tiles.map(keyOf);
  const lone = [...new Set(keys)]
    .filter((key) => !NEVER_A_MARK.test(key) && (mayBeNumbers || !/^[\d.]+$/.test(key)))
    .map((key) => keys.indexOf(key))
    .filter((cell) => keys.lastIndexOf(keys[cell]) === cell);
  const isNumbered = lone.length === 2 && lone.every((cell) => /^\d$/.test(keys[cell]));
  const free = isNumbered ? sort(lone, (cell) => keys[cell]) : lone;
  const take = (test: (cell: Cell) => boolean): Cell | undefined =>
    free.some(test) ? free.splice(free.findIndex(test), 1)[0] : undefined;
  const find = (end: End): Cell | undefined =>
    take((cell) =>
      ends[end] === undefined ? isNumbered || MARKS[end].test(keys[cell]) : cell === ends[end],
    );
  const start = find('start');
  const goal = find('goal') ?? (ends.goal === undefined && free.length === 1 ? free[0] : undefined);
  const markAt = (cell?: Cell): Legend['marks'][End] =>
    cell === undefined ? cell : { tile: tiles[cell], cell };
  return { start: markAt(start), goal: markAt(goal) };
}

/** The different tiles that are no marks, the commonest first. */
function groundOf(tiles: Scalar[], { start, goal }: Legend['marks']): Scalar[] {
  const rest = tiles.filter((_, cell) => cell !== start?.cell && cell !== goal?.cell);
  return sort(
    rollups(rest, (same) => same, keyOf),
    ([, same]) => -same.length,
  ).map(([, [tile]]) => tile);
}

function mazeLegends(tiles: Scalar[], ends: Partial<Record<End, Cell>>): Legend[] {
  const marks = marksIn(tiles, ends, true);
  const ground = groundOf(tiles, marks);
  if (
    ground.length === 0 ||
    ground.length > 2 * MAX_MAZE_SYMBOLS ||
    (ground.length > MAX_MAZE_SYMBOLS && ground.every((tile) => /^\d/.test(keyOf(tile))))
  )
    return [];
  const absent = { '.': '#', ' ': '#', '0': typeof ground[0] === 'string' ? '1' : 1, '1': 0 }[
    keyOf(ground[0])
  ];
  const pair = [ground[0], ground[1] ?? absent];
  const likelihood = (tile?: Scalar): number => LIKELY_WALLS.indexOf(keyOf(tile ?? '')) >>> 0;
  const [wall, floor] = sort(pair, likelihood);
  const isCertain = ['#', '█'].includes(keyOf(wall ?? '')) || ground.length === 1;
  const pairs =
    ground.length === 1
      ? [[absent, ground[0]]]
      : [
          [wall, floor],
          [floor, wall],
        ];
  return pairs
    .slice(0, isCertain ? 1 : 2)
    .map(([wall, floor]) => ({ wall, floors: new Map([[1, floor ?? null]]), marks }));
}

function costLegends(
  tiles: Scalar[],
  ends: Partial<Record<End, Cell>>,
  slots: readonly Slot[],
  constants: readonly unknown[],
): Legend[] {
  const marks = marksIn(tiles, ends, false);
  const ground = groundOf(tiles, marks);
  const prices = slots
    .flatMap(({ value }) =>
      isTable(value) ? [new Map(value.entries.map(([key, price]) => [keyOf(key), numberOf(price)]))] : [],
    )
    .find((table) => ground.filter((tile) => table.get(keyOf(tile)) !== undefined).length > 1);
  const costOf = (tile: Scalar): number =>
    (prices ? prices.get(keyOf(tile)) : /^\d+$/.test(keyOf(tile)) ? Number(keyOf(tile)) : numberOf(tile)) ??
    -1;
  const isFloor = (tile: Scalar): boolean => isCost(costOf(tile)) && !isInfinityStandIn(costOf(tile));
  const floors = sort(ground.filter(isFloor), costOf);
  const walls = ground.filter((tile) => !isFloor(tile));
  if (floors.length < 2 || walls.length > 1 || costOf(floors[floors.length - 1]) < 2) return [];
  // A wall is often written as 0, or as the highest number, which the program then names.
  const choices =
    walls.length > 0
      ? walls
      : [
          undefined,
          ...(costOf(floors[0]) === 0 ? [floors[0]] : []),
          ...floors.slice(-1).filter((tile) => constants.map(String).includes(keyOf(tile))),
        ];
  // With one kind of floor left, it is a plain maze.
  return choices
    .filter((wall) => floors.length > 2 || !floors.includes(wall as Scalar))
    .map((wall) => ({
      wall,
      floors: new Map(floors.filter((tile) => tile !== wall).map((tile) => [costOf(tile), tile])),
      marks,
    }));
}

/** The likelier first. `ends` are those that the program's variables give, and `constants` are written in it. */
export function legendsOf(
  tiles: Scalar[],
  ends: Partial<Record<End, Cell>>,
  slots: readonly Slot[],
  constants: readonly unknown[],
): Legend[] {
  const costs = costLegends(tiles, ends, slots, constants);
  const mazes = mazeLegends(tiles, ends);
  const isMarked = mazes.some(({ marks }) => marks.goal) && new Set(tiles.map(keyOf)).size <= 4;
  const legends = isMarked ? [...mazes, ...costs] : [...costs, ...mazes];
  // Only S is sure to be a start. In another language, A may be the arrival.
  const swapped = legends
    .filter(({ marks: { start, goal } }) => start && goal && start.tile !== 'S' && ends.start === undefined)
    .map((legend) => ({ ...legend, marks: { start: legend.marks.goal, goal: legend.marks.start } }));
  return [...legends, ...swapped];
}
