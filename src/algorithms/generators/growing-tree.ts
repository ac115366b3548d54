import { CellList } from '../../graph/collections/cell-list';
import { CellSet } from '../../graph/collections/cell-set';
import { NO_CELL } from '../../graph/graph';
import type { MazeDraft } from '../../maze/maze';
import type { Random } from '../../maze/random';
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
  const visited = new CellSet(grid);
  const list = new CellList();

  const first = random.cell(grid);
  visited.add(first);
  list.push(first);
  yield step.push('begin', first);

  while (list.length > 0) {
    const place = rule(list, random);
    const current = list.at(place);
    yield step.move('choose', current);

    const next = random.neighbour(grid, current, visited.lacks);
    if (next !== NO_CELL) {
      maze.link(current, next);
      visited.add(next);
      list.push(next);
      yield step.advance('carve', next, current);
    } else {
      list.removeAt(place);
      yield step.retire('retire', current, place);
    }
  }
}
