import { CellList } from '../../maze/cell-list';
import { CellSet } from '../../maze/cell-set';
import { NO_CELL } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { step, type Steps } from '../../maze/step';
import type { Search, Solver, Trail } from '../algorithm';
import { counted, numeral } from '../words';
import { describeExhaustion } from './outcome';
import { retrace } from './retrace';

function* dfs(
  maze: Maze,
  { start, goals, order, stopAtGoal }: Search,
): Steps<Trail> {
  const cameFrom = new Int32Array(maze.grid.size).fill(NO_CELL);
  const visited = new CellSet(maze.grid);
  // The stack is always the path from the start to the current cell.
  const stack = new CellList();
  const wanted = new Set(goals);
  let goal = NO_CELL;
  visited.add(start);
  stack.push(start);
  yield step.descend('begin', start, NO_CELL, 0);

  while (stack.length > 0) {
    const current = stack.last;
    if (goal === NO_CELL && wanted.has(current)) {
      goal = current;
      if (stopAtGoal) {
        yield step.note('arrive', goal);
        return { goal, cameFrom };
      }
    }
    // One neighbour at a time: the others wait until we are back.
    const next = maze.exits(current, order).find(visited.lacks);
    if (next !== undefined) {
      visited.add(next);
      cameFrom[next] = current;
      stack.push(next);
      yield step.descend('deeper', next, current, stack.length - 1);
    } else {
      stack.pop();
      yield step.backtrack('backtrack', current);
    }
  }
  yield step.finish('empty');
  return { goal, cameFrom };
}

export const depthFirst: Solver<Trail> = {
  id: 'dfs',
  name: 'Depth-first search',
  shortName: 'DFS',
  verb: 'Search',
  about:
    'Follow one branch as far as it goes, then back up and try the next. With loops, its route need not be a shortest one.',
  canGoOn: true,
  search: dfs,
  wayBack: retrace,
  numbers: 'depth',
  list: {
    name: 'Stack',
    ends: 'bottom → top',
    member: 'on the stack',
    isPath: true,
  },
  pseudocode: [
    ['stack = [start]', 'begin'],
    ['while the stack is not empty', 'empty'],
    ['  current = the top of the stack'],
    ['  if it is the goal, stop', 'arrive'],
    ['  if it has an unvisited neighbour'],
    ['    push the first such neighbour', 'deeper'],
    ['  else pop current off the stack', 'backtrack'],
  ],
  sentences: {
    begin: ({ cell }) =>
      `The search begins at the start, ${cell}, which goes on the stack at depth 0.`,
    deeper: ({ step, cell, other }) =>
      `Cell ${cell} is the first unvisited neighbour of ${other}, so it goes on the stack, at depth ${numeral(step.value)}.`,
    backtrack: ({ board, cell, name }) =>
      `Cell ${cell} has no unvisited neighbour, so it leaves the stack${board.list.length > 0 ? ` and we back up to ${name(board.list.last)}` : ''}.`,
    arrive: ({ board, cell }) =>
      `The search stops at the goal, ${cell}: the stack is a route to it, of ${counted(board.list.length - 1, 'move')}.`,
    empty: (scene) => describeExhaustion(scene, 'stack'),
  },
  moments: {
    'dead end': ({ step, next }) =>
      step.line === 'deeper' && next?.line === 'backtrack',
  },
};
