import { readField } from '../../formats/fields';
import { CODE, linkToMaze } from '../../lesson/worksheet/code';
import type { Route } from '../address.svelte';

/** `/sheet/CODE` stands for a maze in Explore. A mistyped code leads to where it can be typed again. */
export function followCode(route: Route): Route & { problem?: string } {
  const [, screen, code = ''] = route.path.split('/');
  if (screen !== 'sheet') return route;
  const reading = readField('The code', CODE, code);
  if (reading.problem !== undefined) return { path: '/worksheet', query: '', problem: reading.problem };
  return { path: '/explore', query: linkToMaze(reading.value).split('?')[1] };
}
