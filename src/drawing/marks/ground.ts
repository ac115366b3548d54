// The colours of terrain. Each cell has a tone: one of the named grounds, or a shade from cheap to dear.
import { cross, range } from 'd3-array';
import { hcl } from 'd3-color';
import { LruCache } from '../../graph/cache';
import type { Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import { asMaze, isGraph } from '../../maze/maze-or-graph';
import { GROUNDS, type Ground } from '../../maze/terrain';
import type { Frame } from '../../run/cursor';
import { fromPixel, mix, toPixel, type Palette } from '../pens/palette';
import { RAMP_LEVELS, rampPixels, type Ramp } from '../pens/ramps';

const NAMES = Object.keys(GROUNDS) as Ground[];
const NAMED_COSTS: number[] = Object.values(GROUNDS);
/** The shades come first, and then the named grounds. */
export const SHADES = 33;
/** The digits have seven costs besides those of grass and forest. */
const MAX_UNNAMED_COSTS = 6;
/** Beside named grounds, this cost has the darkest shade. */
const DEAREST_BESIDE_NAMED = 50;

export interface Terrain {
  /** Whether 1, 5 and 10 are grass, forest and water. In a puzzle's grid they are numbers like any other. */
  isNamed: boolean;
  /** In rising order: each cost if the grounds are named, or else only the least and the greatest. */
  costs: readonly number[];
  /** The most decimals that a cost has. */
  decimals: number;
  toneOf(cost: number): number;
  toneAt(cell: Cell): number;
}

const shadeAt = (share: number): number => Math.round((SHADES - 1) * Math.min(1, share));

/** It does not depend on the other cells, so painting one cell recolours no other. */
function namedTone(cost: number): number {
  for (let index = 0; index < NAMED_COSTS.length; index++)
    if (NAMED_COSTS[index] === cost) return SHADES + index;
  return cost < 1 ? 0 : shadeAt(0.15 + (0.85 * Math.log(cost)) / Math.log(DEAREST_BESIDE_NAMED));
}

/** Where a few cells are far dearer than the rest, the scale bends, so that the rest still differ. */
function toneBetween(least: number, most: number, mean: number): Terrain['toneOf'] {
  if (least === most) return () => shadeAt(0.25);
  const shareOf = (cost: number): number => (cost - least) / (most - least);
  const power = Math.min(1, Math.log(0.3) / Math.log(shareOf(mean)));
  return (cost) => shadeAt(shareOf(cost) ** power);
}

export function decimalsOf(cost: number): number {
  const thousandths = Math.round(1000 * cost);
  return [1000, 100, 10, 1].findIndex((unit) => thousandths % unit === 0);
}

function survey(maze: Maze): Terrain {
  const seen = new Set<number>();
  const tally = { cells: 0, named: 0, sum: 0, least: Infinity, most: 0, decimals: 0 };
  for (let cell = 0; cell < maze.size; cell++) {
    if (maze.isBlocked(cell)) continue;
    const cost = maze.cellCost(cell);
    tally.cells++;
    tally.sum += cost;
    tally.least = Math.min(tally.least, cost);
    tally.most = Math.max(tally.most, cost);
    if (NAMED_COSTS.includes(cost)) tally.named++;
    if (cost % 1 > 0) tally.decimals = Math.max(tally.decimals, decimalsOf(cost));
    if (seen.size <= NAMES.length + MAX_UNNAMED_COSTS) seen.add(cost);
  }
  const { cells, named, sum, least, most, decimals } = tally;
  const unnamed = [...seen].filter((cost) => !NAMED_COSTS.includes(cost));
  const isNamed = 2 * named >= cells && unnamed.length <= MAX_UNNAMED_COSTS;
  const toneOf = isNamed ? namedTone : toneBetween(least, most, sum / cells);
  const tones = new Uint8Array(maze.size).map((_, cell) => toneOf(maze.cellCost(cell)));
  const costs = isNamed ? [...seen].sort((one, other) => one - other) : [...new Set([least, most])];
  return { isNamed, costs, decimals, toneOf, toneAt: (cell) => tones[cell] };
}

const surveys = new WeakMap<Maze, Terrain>();

/** For a maze that no longer changes. */
export function terrainOf(maze: Maze): Terrain {
  const terrain = surveys.get(maze) ?? survey(maze);
  surveys.set(maze, terrain);
  return terrain;
}

/** The terrain that a frame shows, if any. The two floods count moves, so they show none. */
export function terrainAt({ timeline, span, board }: Frame): Terrain | undefined {
  if (!timeline.plan.moves.hasTerrain || span.subject === 'diameter') return undefined;
  const { drawn } = timeline.setup;
  if (drawn && !isGraph(drawn)) return terrainOf(drawn);
  // Generated terrain changes as it is laid, and has only the named grounds.
  const maze = board.walls;
  const laid = span.subject === 'maze' ? undefined : timeline.findings.maze;
  const toneAt = laid
    ? terrainOf(asMaze(laid)).toneAt
    : (cell: Cell): number => namedTone(maze.cellCost(cell));
  return { isNamed: true, costs: NAMED_COSTS, decimals: 0, toneOf: namedTone, toneAt };
}

/** The ground that a tone stands for, unless it is a shade. */
export const groundOfTone = (tone: number): Ground | undefined => NAMES[tone - SHADES];

/** A wash is faint, so it needs fewer levels than a ramp. */
export const WASH_LEVELS = 32;

/** Pixels, by tone. */
export interface GroundPixels {
  plain: Int32Array;
  /** Where a search has begun, and has not come yet. */
  unreached: Int32Array;
  /** Under a search's colour, by `tone * WASH_LEVELS + level`. */
  reached: Int32Array;
}

function plainPixels(palette: Palette): Int32Array {
  const [cheap, middling, dear] = [palette.cheap, palette.middling, palette.dear].map(toPixel);
  const shades = range(SHADES)
    .map((index) => (2 * index) / (SHADES - 1))
    .map((share) => (share < 1 ? mix(cheap, middling, share) : mix(middling, dear, share - 1)));
  return Int32Array.from([...shades, ...NAMES.map((name) => toPixel(palette[name]))]);
}

/** The colour of a search, but as light or as dark as the shade beneath it. */
function recoloured(shade: number, search: number): number {
  const { h, c, l } = hcl(fromPixel(search));
  const ground = hcl(fromPixel(shade)).l;
  // The palest colours have little room for chroma.
  const chroma = Math.min(c, 0.9 * (100 - ground) + 2);
  return toPixel(hcl(h, chroma, ground - 3 + 0.06 * (l - ground)).formatHex());
}

/**
 * Named grounds are told apart by their hues, so a search brightens them and only tints them. Shades are told apart by
 * their lightness, so they keep that and take the search's hue.
 */
const UNDER_SEARCH = {
  named: { fading: 0.48, cover: (ground: number, search: number) => mix(ground, search, 0.17) },
  shaded: { fading: 0.12, cover: recoloured },
};

const tables = new LruCache<string, GroundPixels>(8);

export function groundPixels({ isNamed }: Terrain, ramp: Ramp, palette: Palette): GroundPixels {
  const key = `${isNamed} ${ramp.name} ${ramp.hue} ${palette.theme}`;
  const known = tables.get(key);
  if (known) return known;
  const { fading, cover } = UNDER_SEARCH[isNamed ? 'named' : 'shaded'];
  const plain = plainPixels(palette);
  const levels = rampPixels(ramp, palette).filter((_, level) => level % (RAMP_LEVELS / WASH_LEVELS) === 0);
  const pixels = {
    plain,
    unreached: plain.map((pixel) => mix(pixel, toPixel(palette.paper), fading)),
    reached: Int32Array.from(cross(plain, levels, cover)),
  };
  tables.set(key, pixels);
  return pixels;
}

/** The colour of a cell of this cost, in this terrain or else among the named grounds. */
export function costColour(cost: number, palette: Palette, terrain?: Terrain): string {
  return fromPixel(plainPixels(palette)[(terrain?.toneOf ?? namedTone)(cost)]);
}
