// What the tiles of a program's grid mean, going by the cells that its run visits.
import { greatest, rollup } from 'd3-array';
import { usualMark } from '../../../../formats/mazes/tiles/guess-legend';
import { USUAL_FLOOR, USUAL_WALL } from '../../../../formats/mazes/tiles/scores';
import { isCost } from '../../../../graph/costs';
import { NO_CELL, type Cell } from '../../../../graph/graph';
import { MazeDraft } from '../../../../maze/maze';
import { SquareGrid } from '../../../../maze/square-grid';
import type { Scalar } from '../../protocol';
import { scalarText } from '../../values';
import { lastName } from '../../variables';
import { keyOf, numberOf } from '../data';
import type { Drawing, Setting } from './scene';

/** By a tile's key: how many cells have it, and how many of those the run visits. */
export type Tally = Map<string, { cells: number; visited: number }>;

/** More kinds of tile than this are heights, letters or costs. */
const MAX_KINDS = 5;
const SURE_WALL = /^([#█▓▒■%🧱⬛]|wall)$/iu;
const BINARY = /^(0|1|true|false)$/;
const NO_COST = /^(-1|null|inf(inity)?)$/i;

export function addToTally(tally: Tally, tiles: readonly Scalar[], visited: ReadonlySet<Cell>): void {
  tiles.forEach((tile, cell) => {
    const count = tally.get(keyOf(tile)) ?? { cells: 0, visited: 0 };
    tally.set(keyOf(tile), { cells: count.cells + 1, visited: count.visited + Number(visited.has(cell)) });
  });
}

const isNumber = (key: string): boolean => /^\d+(\.\d+)?$/.test(key);

function guessCosts(tally: Tally, name: string, { clues }: Setting): boolean {
  const numbers = [...tally.keys()].filter(isNumber);
  return (clues.addsTiles || clues.added.has(lastName(name))) && numbers.some((key) => Number(key) > 1);
}

function guessWalls(tally: Tally, hasCosts: boolean): string[] {
  const keys = [...tally.keys()];
  const share = (key: string): number => (tally.get(key)?.visited ?? 0) / (tally.get(key)?.cells ?? 1);
  const floor = greatest(keys, (key) => tally.get(key)?.visited) ?? '';
  const hasVisits = share(floor) > 0;
  const isAvoided = (key: string): boolean => share(key) <= share(floor) / 4;
  if (hasCosts || keys.length > MAX_KINDS + 2)
    return keys.filter(
      (key) =>
        SURE_WALL.test(key) ||
        NO_COST.test(key) ||
        (hasCosts && (key === '0' || USUAL_WALL.test(key)) && isAvoided(key)),
    );
  const isUsual = (key: string): boolean => USUAL_WALL.test(key) || key === '1' || key === 'true';
  const isRepeated = (key: string): boolean => (tally.get(key)?.cells ?? 0) > 1;
  if (!hasVisits)
    return keys.filter(
      (key) => SURE_WALL.test(key) || (isUsual(key) && (isRepeated(key) || !usualMark(key))),
    );
  const sure = keys.filter((key) => SURE_WALL.test(key) && key !== floor);
  const avoided = keys.filter((key) => key !== floor && isAvoided(key));
  const usual = avoided.filter((key) => USUAL_WALL.test(key) || BINARY.test(key));
  if (sure.length > 0) return [...new Set([...sure, ...usual.filter(isRepeated)])];
  if (usual.length > 0) return usual;
  // A wrong program may walk through its walls.
  if (keys.length === 2 && keys.every((key) => BINARY.test(key))) return keys.filter((key) => key !== floor);
  const commonest = greatest(
    avoided.filter((key) => !usualMark(key) || (tally.get(key)?.cells ?? 0) > 2),
    (key) => tally.get(key)?.cells,
  );
  return commonest === undefined ? [] : [commonest];
}

/** The keys of the tiles that are walls, and whether numbers are costs. */
export function legendOf(
  tally: Tally,
  name: string,
  setting: Setting,
): { walls: string[]; hasCosts: boolean } {
  const { hints } = setting;
  const hasCosts = hints.hasCosts ?? guessCosts(tally, name, setting);
  return { walls: hints.walls ?? guessWalls(tally, hasCosts), hasCosts };
}

export function drawGrid(
  rows: readonly Scalar[][],
  walls: string[],
  hasCosts: boolean,
  { script }: Setting,
): Drawing {
  const grid = new SquareGrid(rows.length, rows[0].length);
  const tiles = rows.flat();
  const keys = tiles.map(keyOf);
  const counts = rollup(
    keys,
    ({ length }) => length,
    (key) => key,
  );
  const open = [...counts.keys()].filter((key) => !walls.includes(key));
  const [start, goal] = ['start', 'goal'].map((role) =>
    open.length > MAX_KINDS + 2 && !counts.has('S')
      ? NO_CELL
      : keys.findIndex(
          (key) =>
            counts.get(key) === 1 &&
            open.includes(key) &&
            usualMark(key) === role &&
            (open.length <= MAX_KINDS + 2 || /[SE]/.test(key)),
        ),
  );
  const plain = open.length > MAX_KINDS ? undefined : greatest(open, (key) => counts.get(key));
  const maze = new MazeDraft(grid);
  const symbols = new Map<Cell, string>();
  keys.forEach((key, cell) => {
    // A maze needs one open cell.
    if (walls.includes(key) && open.length > 0) return maze.block(cell);
    const cost = hasCosts && isNumber(key) ? (numberOf(tiles[cell]) ?? Number(key)) : -1;
    if (isCost(cost)) maze.setCellCost(cell, cost);
    else if (key !== plain && cell !== start && cell !== goal && !USUAL_FLOOR.test(key))
      symbols.set(cell, scalarText(tiles[cell], script.language));
    if (cell >= grid.cols && !maze.isBlocked(cell - grid.cols)) maze.link(cell, cell - grid.cols);
    if (grid.col(cell) > 0 && !maze.isBlocked(cell - 1)) maze.link(cell, cell - 1);
  });
  const hasNumbers = [...counts.keys()].some((key) => isNumber(key) && Number(key) > 1);
  return {
    maze: maze.finish(),
    symbols,
    start,
    goal,
    guesses: {
      tiles: [...counts.keys()].sort(),
      walls,
      hasCosts: hasNumbers || hasCosts ? hasCosts : undefined,
    },
  };
}
