import { NO_CELL, type Cell } from '../../../graph/graph';
import { ASKED, type Held } from '../protocol';
import type { Container } from '../trace';
import { numberIn } from '../values';
import { givenNumber, labelByOrder, replay, routeIn, type Slip, type TracedRun } from './evidence';

interface Offer {
  from: Cell;
  to: Cell;
  /** The labels of the two. */
  here: number;
  there: number;
  position: number;
}

/** The times that a cell being examined offered a waiting one less than its label. None, if any label was ever lowered. */
function offersRefused({ reader, problem: { maze, start } }: TracedRun): Offer[] {
  const { trace } = reader;
  const tables = new Map<Container, Map<Cell, number>>();
  // Those with a number that is not the sum of a label and a move's cost.
  const otherTables = new Set<Container>();
  const asked = new Set<Cell>();
  const offers: (Offer & { owner: Container })[] = [];
  let hasLowered = false;
  let from = start;
  replay(trace, (position, container, _at, _removed, [added]) => {
    if (container.kind === 'dict' && Array.isArray(added)) {
      const cell = reader.cellNamed(added[0]);
      const number = numberIn(added[1]);
      if (cell === NO_CELL || number === undefined || number >= 1e5) return;
      const table = tables.get(container) ?? new Map<Cell, number>();
      hasLowered ||= number < (table.get(cell) ?? number);
      const isSum = maze.isLinked(from, cell) && number - maze.cost(from, cell) === table.get(from);
      // A label that rises is another slip.
      if ((!isSum && cell !== start) || number > (table.get(cell) ?? number)) otherTables.add(container);
      tables.set(container, table.set(cell, number));
    }
    if (container !== trace.containers[ASKED]) return;
    from = reader.cellNamed(added as Held);
    asked.add(from);
    for (const [owner, table] of tables)
      for (const to of table.get(start) === 0 ? maze.neighbours(from) : []) {
        const here = table.get(from);
        const there = table.get(to);
        if (here !== undefined && there !== undefined && !asked.has(to) && here + maze.cost(from, to) < there)
          offers.push({ owner, from, to, here, there, position });
      }
  });
  return hasLowered ? [] : offers.filter(({ owner }) => !otherTables.has(owner));
}

export const neverLowers: Slip = {
  diagnose(run, { kind }) {
    const { maze, goal } = run.problem;
    if (kind !== 'dearer' || labelByOrder(run, goal, 'first') !== givenNumber(run, goal)) return undefined;
    const route = routeIn(run);
    const offer = offersRefused(run).find(({ to }) => route.includes(to));
    if (!offer) return undefined;
    const { from, to, here, there, position } = offer;
    const cost = maze.cost(from, to);
    const message = `It **never lowers a label**. Through ${maze.nameOf(from)}, cell ${maze.nameOf(to)} costs ${here} + ${cost} = ${here + cost}, but it keeps its ${there}.`;
    return { name: 'A program never lowered a label', message, lesson: 'dijkstra', position };
  },
  isConsistent: (run) => offersRefused(run).length > 0,
};
