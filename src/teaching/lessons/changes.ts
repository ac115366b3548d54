// How a learner's setup differs from the one that a stop opens with.
import { listed } from '../../algorithms/words';
import { writeSetup } from '../../links/setup-parameters';
import type { Cell } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { cellName, locate } from '../../maze/places';
import { drain } from '../../maze/step';
import { makeMaze } from '../../run/journey';
import { planOf, type Setup } from '../../run/setup';
import { CORNERS, type Control } from './lesson';

export interface Change {
  /** As an instruction: "move the start to a5". */
  words: string;
  /** Any one of these lets a learner make it. */
  controls: Control[];
}

function wallChanges(before: Maze, after: Maze): Change[] {
  const { grid } = before;
  const changes: Change[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    for (const next of grid.neighbours(cell).filter((neighbour) => neighbour > cell)) {
      const between = `between ${cellName(grid, cell)} and ${cellName(grid, next)}`;
      const isOpen = after.isLinked(cell, next);
      if (isOpen !== before.isLinked(cell, next))
        changes.push({
          words: `${isOpen ? 'open the wall' : 'close the passage'} ${between}`,
          controls: ['walls'],
        });
      if (after.cost(cell, next) !== before.cost(cell, next))
        changes.push({ words: `make the passage ${between} cost ${after.cost(cell, next)}`, controls: [] });
    }
  }
  return changes;
}

function placeChanges(from: Setup, to: Setup): Change[] {
  const [before, after] = [planOf(from), planOf(to)];
  const moving = (role: string, cells: readonly Cell[], controls: Control[]): Change => ({
    words: `move the ${role} to ${listed(cells.map((cell) => cellName(after.grid, cell)))}`,
    controls,
  });
  const changes: Change[] = [];
  if (after.start !== before.start) {
    const isCorner = CORNERS.some((corner) => locate(after.grid, corner) === after.start);
    changes.push(moving('start', [after.start], isCorner ? ['start', 'pair', 'corners'] : ['start', 'pair']));
  }
  if (after.goals.join() !== before.goals.join())
    changes.push(moving('goal', after.goals, after.goals.length === 1 ? ['goal', 'pair'] : []));
  // A root that is not set follows the start.
  if (to.root !== null && after.root !== before.root) changes.push(moving('root', [after.root], ['root']));
  return changes;
}

/** The settings, as a link names them, that are neither walls nor places. */
function settingChanges(from: Setup, to: Setup): Change[] {
  const [before, after] = [from, to].map((setup) => writeSetup({ ...setup, drawn: null }));
  return Object.keys(after)
    .filter((name) => after[name] !== before[name] && !['start', 'goal', 'root'].includes(name))
    .map((name) => ({
      words: `set ${name} to ${after[name]}`,
      controls: name === 'seed' ? ['new-maze'] : [],
    }));
}

/** The setup itself, or the very one that it came from where every change has been undone. */
export function settled(from: Setup, to: Setup): Setup {
  return changesBetween(from, to).length === 0 ? from : to;
}

export function changesBetween(from: Setup, to: Setup): Change[] {
  const settings = settingChanges(from, to);
  if (from.rows !== to.rows || from.cols !== to.cols) return settings;
  if (from.drawn && !to.drawn) return [{ words: 'replace the drawn maze', controls: [] }, ...settings];
  const walls = to.drawn ? wallChanges(drain(makeMaze({ ...to, drawn: from.drawn })), to.drawn) : [];
  return [...settings, ...walls, ...placeChanges(from, to)];
}
