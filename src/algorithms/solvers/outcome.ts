// What is said when a search ends, in success or in failure.
import type { Scene } from '../algorithm';
import { counted, numeral } from '../words';

/** `opening` says how the route came to be complete. */
export function describeRoute(scene: Scene, opening: string): string {
  const { board, findings, goals, name } = scene;
  const { maze, path } = board;
  if (path.length === 1)
    return `The route begins and ends at ${name(path.last)}, so it takes 0 moves.`;

  const moves = counted(path.length - 1, 'move');
  const ends = `from ${name(path.last)} to ${name(path.at(0))}`;
  const cost = maze.costOf(path.view());
  // The two floods seek no goal, and count moves alone.
  const best =
    goals.length > 0 && findings.best ? maze.costOf(findings.best) : cost;
  if (goals.length === 0 || !maze.hasCosts) {
    return best < cost
      ? `This route ${ends} takes ${moves}, but a shortest one, dotted beside it, takes only ${numeral(best)}.`
      : `${opening}: read forwards, this is a shortest route ${ends}, of ${moves}.`;
  }
  return best < cost
    ? `This route ${ends} takes ${moves} and costs ${numeral(cost)}, but a cheapest one, dotted beside it, costs only ${numeral(best)}.`
    : `${opening}: this is a cheapest route ${ends}, of ${moves} at a cost of ${numeral(cost)}.`;
}

/** For a search whose list has run out: either it went on past the goal, or there is no route. */
export function describeExhaustion(
  { board, goals }: Scene,
  list: string,
): string {
  return goals.some((goal) => board.distance[goal] >= 0)
    ? `The ${list} is empty, so every cell that can be reached has been.`
    : `The ${list} is empty and no goal was reached, so there is no route.`;
}
