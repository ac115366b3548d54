import { firstCell, type Cell, type Graph } from '../graph/graph';
import { farthestCells } from '../graph/measures';
import { everywhereFrom } from './algorithm';
import { bfs } from './solvers/bfs';
import { walkBack } from './solvers/walk-back';
import { phase, step, type Steps } from './step';

// Finds a longest path in a maze that has no loops.
// A flood is a BFS with no goal, so it goes everywhere.
export function* twoFloods(
  graph: Graph,
  root: Cell,
  breakTie = firstCell,
): Steps<Cell[]> {
  // Flood from any cell. A farthest cell, A, is one end of a longest path.
  yield phase('find-a');
  const firstFlood = yield* bfs(graph, everywhereFrom(root));
  const farthestFromRoot = farthestCells(firstFlood.distance.values);
  const a = breakTie(farthestFromRoot);
  yield step('a', a).mark('A').note(farthestFromRoot.length);

  // Flood again, from A. A farthest cell, B, is the other end.
  yield phase('find-b');
  const { distance } = yield* bfs(graph, everywhereFrom(a));
  const farthestFromA = farthestCells(distance.values);
  const b = breakTie(farthestFromA);
  yield step('b', b).mark('B').note(farthestFromA.length);

  // Count down from B to A, to get the path itself.
  yield phase('longest');
  const path = yield* walkBack(graph, { goal: b, distance });
  const moves = path.length - 1;
  yield step('length').note(moves);
  return path;
}
