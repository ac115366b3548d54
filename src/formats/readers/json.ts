import { listed } from '../../algorithms/words';
import { MAX_COST, MazeDraft } from '../../maze/maze';
import { gridOn, maxDrawnSide, SHAPE_IDS, SHAPES } from '../../maze/shapes';
import type { Cell } from '../../maze/topology';
import type { Drawing } from './drawing';
import { isWithin, type JsonFile } from './json-file';

/** A square maze is version 1. Any other has a shape, and is version 2. */
export const JSON_VERSIONS = { square: 1, shaped: 2 };
export const JSON_KEYS = ['version', 'shape', 'rows', 'cols', 'passages', 'blocked', 'start', 'goals'];

export function checkVersion(file: JsonFile): void {
  const { version } = file.data;
  if (isWithin(version, JSON_VERSIONS.square, JSON_VERSIONS.shaped)) return;
  const isQuoted = typeof version === 'string' && /^[12]$/.test(version);
  file.reject(
    'version',
    version,
    isQuoted
      ? `it is a number, so write ${version} without quotes`
      : 'it must be 1 or 2 (a higher one needs a newer Mazewalk)',
  );
}

export function readJson(file: JsonFile): Drawing {
  const { data } = file;
  checkVersion(file);
  const shape =
    data.version === JSON_VERSIONS.square
      ? 'square'
      : (SHAPE_IDS.find((id) => id === data.shape) ??
        file.reject('shape', data.shape, `it must be ${listed([...SHAPE_IDS, 'graph'], 'or')}`));
  if (data.shape !== undefined && data.shape !== shape)
    file.reject('version', data.version, 'a maze with a shape is version 2');
  const side = (key: string, least: number, value = data[key]): number =>
    isWithin(value, least, maxDrawnSide(shape))
      ? value
      : file.reject(key, value, `it must be from ${least} to ${maxDrawnSide(shape)}`);
  const { hasColumns, fewestCols } = SHAPES[shape];
  const grid = gridOn({ shape, rows: side('rows', 1), cols: hasColumns ? side('cols', fewestCols) : 1 });
  const maze = new MazeDraft(grid);
  const openCell = (key: string, value: unknown): Cell =>
    maze.isBlocked(file.cell(key, value, grid.size))
      ? file.reject(key, value, 'that cell is blocked')
      : Number(value);

  for (const cell of file.list('blocked', [])) maze.block(file.cell('blocked', cell, grid.size));
  for (const passage of file.list('passages')) {
    const [one, other, cost] = file.passage(passage, grid.size, MAX_COST);
    if (!grid.touches(openCell('passages', one), openCell('passages', other)))
      file.reject('passages', passage, 'those cells are not neighbours');
    if (maze.isLinked(one, other) && maze.cost(one, other) !== cost)
      file.reject('passages', passage, 'that passage already has another cost');
    maze.link(one, other);
    if (cost > 1) maze.setCost(one, other, cost);
  }
  return {
    maze: maze.finish(),
    start: data.start === undefined ? undefined : openCell('start', data.start),
    goals: [...new Set(file.list('goals', []).map((goal) => openCell('goals', goal)))],
    entrances: [],
    warnings: file.warningsBeyond(JSON_KEYS),
  };
}
