import { trueCosts } from '../../../algorithms/estimates';
import { bfsTree } from '../../../algorithms/bfs-tree';
import { NO_CELL, type Cell } from '../../../graph/graph';
import { ASKED, CALLS, type Held } from '../protocol';
import type { Container } from '../trace';
import { givenNumber, labelByOrder, replay, type Keeping, type Slip, type TracedRun } from './evidence';

interface Taking {
  list: Container;
  cell: Cell;
  older: Cell;
  position: number;
}

/** The times that a list which only ever changes at its end gave up its newest cell, to be examined next, while another waited. */
function newestTaken({ reader, problem }: TracedRun): Taking[] {
  const { trace } = reader;
  const asked = new Set<Cell>();
  const reordered = new Set<Container>();
  const takings: Taking[] = [];
  let last: Taking | undefined;
  replay(trace, (position, container, at, removed, added) => {
    if (container === trace.containers[ASKED]) {
      const cell = reader.cellNamed(added[0] as Held);
      if (last?.cell === cell) takings.push(last);
      asked.add(cell);
      last = undefined;
      return;
    }
    if (container.kind !== 'list' || container === trace.containers[CALLS]) return;
    if (at + added.length < container.items.length || (removed.length > 0 && added.length > 0))
      reordered.add(container);
    else if (removed.length === 1 && at > 0) {
      const cell = reader.cellIn(removed[0] as Held);
      const older = reader.cellIn(container.items[0] as Held);
      if (cell !== NO_CELL && older !== NO_CELL && !asked.has(older))
        last = { list: container, cell, older, position };
    }
  });
  // The goal's neighbours are never asked for.
  if (last?.cell === problem.goal) takings.push(last);
  return takings.filter(({ list }) => !reordered.has(list));
}

export const takesNewest: Slip = {
  diagnose(run, { kind, cell: target = run.problem.goal }) {
    if (!['wrong number', 'longer', 'dearer'].includes(kind)) return undefined;
    const { trace, grid } = run.reader;
    const { maze, start } = run.problem;
    const isByCost = run.task.least === 'cost';
    const keepings: Keeping[] = isByCost ? ['least', 'last'] : ['first', 'least', 'last'];
    if (!keepings.some((keeps) => labelByOrder(run, target, keeps) === givenNumber(run, target)))
      return undefined;
    // Among cells that are equally far, the order does no harm.
    const far = isByCost ? trueCosts(maze, [start]) : bfsTree(maze, start).depth;
    const taking = newestTaken(run).find(({ cell, older }) => far[cell] > far[older]);
    if (!taking) return undefined;
    const { cell, older, position } = taking;
    const line = trace.lines[position - 1];
    const did = `Line ${line} takes the **newest** cell, ${grid.nameOf(cell)}, while ${grid.nameOf(older)} waits, as a stack does.`;
    return isByCost
      ? {
          name: 'A program took the newest cell, not the cheapest',
          message: `${did} It should take the cheapest.`,
          lesson: 'dijkstra',
          position,
          line,
        }
      : {
          name: 'A program took the newest cell, as a stack does',
          message: `${did} BFS takes the oldest.`,
          lesson: 'queue-or-stack',
          position,
          line,
        };
  },
  isConsistent: (run) => newestTaken(run).length > 0,
};
