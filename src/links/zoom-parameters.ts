import * as v from 'valibot';
import { LARGEST_CELL, type Zoom } from '../drawing/view';
import { either, type Field, type Settings } from '../formats/fields';
import { locate } from '../maze/places';
import type { Topology } from '../maze/topology';
import { placeIn } from './places';

const SIZE_RULE = `a number above 0 and up to ${LARGEST_CELL}`;
const SIZE: Field<number> = v.pipe(
  v.string(),
  v.regex(/^\d+(\.\d+)?$/, SIZE_RULE),
  v.transform(Number),
  v.check((size) => size > 0 && size <= LARGEST_CELL, SIZE_RULE),
);
const SHIFT: Field<number[]> = v.pipe(
  v.string(),
  v.regex(/^-?\d{1,5}(\.\d+)?,-?\d{1,5}(\.\d+)?$/, 'two numbers with a comma between them'),
  v.transform((text) => text.split(',').map(Number)),
);

const thousandths = (value: number): number => Math.round(1000 * value) / 1000;

/** As exact as a link can hold it, so that a reload shows the very same pixels. */
export function linkable({ size, row, col }: Zoom): Zoom {
  return { size: Math.max(0.001, thousandths(size)), row: thousandths(row), col: thousandths(col) };
}

export function readZoom(parameters: Settings, grid: Topology): { zoom?: Zoom; follows?: boolean } {
  const size = parameters.read('zoom', SIZE, 0);
  const at = locate(grid, parameters.read('at', placeIn(grid), 'centre'));
  const [right, down] = parameters.read('shift', SHIFT, [0, 0]);
  const follows = parameters.read('follow', either('on', 'off'), false);
  if (size === 0) return {};
  return {
    zoom: linkable({ size, row: grid.row(at) + 0.5 + down, col: grid.col(at) + 0.5 + right }),
    follows,
  };
}

export function writeZoom(grid: Topology, zoom?: Zoom, follows = false): Record<string, string> {
  if (!zoom) return { shift: '0,0', follow: 'off' };
  const within = (index: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(index)));
  const [row, col] = [within(zoom.row, grid.rows), within(zoom.col, grid.cols)];
  return {
    zoom: `${zoom.size}`,
    at: grid.nameOf(grid.cellAt(row, col)),
    shift: `${thousandths(zoom.col - col - 0.5)},${thousandths(zoom.row - row - 0.5)}`,
    follow: follows ? 'on' : 'off',
  };
}
