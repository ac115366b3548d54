import { CellList } from '../../graph/collections/cell-list';
import { CellSet } from '../../graph/collections/cell-set';
import { NO_CELL } from '../../graph/graph';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../graph/random';
import { step, type Steps } from '../step';

// A rule picks a place in the list. The oldest cell is at 0.
export type Rule = (list: CellList, random: Random) => number;

export const newest: Rule = (list) => list.length - 1;
export const oldest: Rule = () => 0;
export const anyCell: Rule = (list, random) => random.below(list.length);
export const mixed: Rule = (list, random) =>
  random.coin() ? newest(list, random) : anyCell(list, random);

export function* carve(maze: MazeDraft, random: Random, rule: Rule): Steps {
  const { grid } = maze;
  const visited = new CellSet(grid.size);
  const list = new CellList();

  const first = random.cell(grid);
  visited.add(first);
  list.push(first);
  yield step('begin', first).mark('carved').addToList().makeCurrent();

  while (list.length > 0) {
    const place = rule(list, random);
    const current = list.at(place);
    yield step('choose', current).makeCurrent();

    const next = random.neighbourNotIn(visited, grid, current);
    if (next !== NO_CELL) {
      maze.link(current, next);
      visited.add(next);
      list.push(next);
      yield step('carve', next, current).link().addToList().makeCurrent();
    } else {
      list.removeAt(place);
      yield step('retire', current).takeFromList(place).note(place);
    }
  }
}
