// The right programs whose mutants measure Check.
import { PYTHON_LISTINGS } from '../../../../src/teaching/programs/listings';
import { programOf } from '../programs';
import { RIGHT } from '../styles';
import { CHEAPEST } from './cheapest';
import { OTHERS } from './others';
import { UNSEEN_CHEAPEST } from './unseen';

/** As both tasks. */
const bothWays = (templates) =>
  Object.entries(templates).flatMap(([name, source]) => [
    ['dijkstra', name, source.replace(/«[^»]*»/g, '')],
    ['astar', name, source.replace(/[«»]/g, '')],
  ]);

const programsOf = (entries) => entries.map(([task, name, source]) => ({ ...programOf(task, source), name }));

/** Check's mazes were chosen to catch the mutants of these. */
export const KNOWN = programsOf([...bothWays(CHEAPEST), ...OTHERS]);

/** These had no part in that choice, so they tell how Check does on a stranger's program. */
export const UNSEEN = programsOf([
  ...bothWays(UNSEEN_CHEAPEST),
  ...RIGHT,
  ...[...PYTHON_LISTINGS]
    .filter(([, { task }]) => task)
    .map(([name, { task, source }]) => [task.id, `the listing ${name}`, source]),
]);
