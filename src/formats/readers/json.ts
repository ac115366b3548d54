import { MAX_COST, MAX_DRAWN_SIDE, MazeDraft } from '../../maze/maze';
import type { Cell } from '../../maze/topology';
import { quoted } from '../fields';
import { gridSized, refuse, SEVERAL_MAZES, type Drawing, type Line } from './drawing';

export const JSON_VERSION = 1;
const KEYS = ['version', 'rows', 'cols', 'passages', 'blocked', 'start', 'goals'];

/** Where an object begins, at the start of a line, or -1. */
export function jsonStart(text: string): number {
  return text.search(/^[ \t]*\{(?!\s{0,99}[{\d])/m);
}

function lineAt(text: string, offset: number): Line {
  let number = 1;
  for (let at = 0; at < offset; at++) if (text[at] === '\n') number++;
  return { text: '', number };
}

function parse(text: string, from: number): Record<string, unknown> {
  const fence = text.indexOf('```', from);
  const json = text.slice(from, fence < 0 ? undefined : fence).trimEnd();
  const second = json.search(/\}\s{0,99}\{/);
  if (second >= 0) refuse(lineAt(text, from + json.indexOf('{', second)), SEVERAL_MAZES);
  try {
    return JSON.parse(json);
  } catch (error) {
    if (!json.endsWith('}'))
      refuse(lineAt(text, from + json.length), 'This JSON is cut short, or has text after it.');
    // Only some engines say where, and only for some faults.
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? 0);
    return refuse(lineAt(text, from + position), 'This is not valid JSON.');
  }
}

function isWithin(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

/** Anything nested deeper than a passage is left out, since it may be nested without end. */
function shown(value: unknown): string {
  const flat = (item: unknown): string => (item && typeof item === 'object' ? '…' : JSON.stringify(item));
  return quoted(Array.isArray(value) ? `[${value.slice(0, 9).map(flat).join()}]` : flat(value));
}

/** Checked by hand: a schema would take seconds over millions of passages. */
export function readJson(text: string, from: number): Drawing {
  const data = parse(text, from);
  const lineOf = (key: string): Line => lineAt(text, Math.max(from, text.indexOf(`"${key}"`, from)));
  const reject = (key: string, value: unknown, rule: string): never =>
    refuse(
      lineOf(key),
      `"${key}" ${value === undefined ? 'is missing' : `cannot hold ${shown(value)}`}: ${rule}.`,
    );
  const list = (key: string, value: unknown): unknown[] =>
    Array.isArray(value) ? value : reject(key, value, 'it must be a list');
  const side = (key: string, value = data[key]): number =>
    isWithin(value, 1, MAX_DRAWN_SIDE) ? value : reject(key, value, `it must be from 1 to ${MAX_DRAWN_SIDE}`);

  if (data.version !== JSON_VERSION)
    reject('version', data.version, `it must be ${JSON_VERSION} (a higher one needs a newer Mazewalk)`);
  const grid = gridSized(side('rows'), side('cols'), lineOf('rows'));
  const maze = new MazeDraft(grid);
  const cellIn = (key: string, value: unknown): Cell =>
    isWithin(value, 0, grid.size - 1) ? value : reject(key, value, `cells run from 0 to ${grid.size - 1}`);
  const openCellIn = (key: string, value: unknown): Cell =>
    maze.isBlocked(cellIn(key, value)) ? reject(key, value, 'that cell is blocked') : Number(value);

  for (const cell of list('blocked', data.blocked ?? [])) maze.block(cellIn('blocked', cell));
  for (const passage of list('passages', data.passages)) {
    if (!Array.isArray(passage) || passage.length < 2 || passage.length > 3)
      return reject('passages', passage, 'a passage is two cells and perhaps a cost');
    const [one, other] = [openCellIn('passages', passage[0]), openCellIn('passages', passage[1])];
    const cost: unknown = passage.length === 3 ? passage[2] : 1;
    if (!grid.touches(one, other)) reject('passages', passage, 'those cells are not neighbours');
    if (!isWithin(cost, 1, MAX_COST))
      return reject('passages', passage, `a cost is a whole number from 1 to ${MAX_COST}`);
    if (maze.isLinked(one, other) && maze.cost(one, other) !== cost)
      reject('passages', passage, 'that passage already has another cost');
    maze.link(one, other);
    if (cost > 1) maze.setCost(one, other, cost);
  }
  const unknown = Object.keys(data).find((key) => !KEYS.includes(key));
  return {
    maze: maze.finish(),
    start: data.start === undefined ? undefined : openCellIn('start', data.start),
    goals: [...new Set(list('goals', data.goals ?? []).map((goal) => openCellIn('goals', goal)))],
    entrances: [],
    warnings: unknown === undefined ? [] : [`${quoted(unknown)} is not a part of a maze, and was ignored.`],
  };
}
