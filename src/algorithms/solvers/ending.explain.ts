// What is said and shown of how a search ends.
import { UNREACHED } from '../../maze/step';
import type { Cell } from '../../maze/topology';
import type { PseudocodeLine, Scene } from '../explanation';
import { counted, numeral } from '../words';

/** A search's pseudocode, for when it goes on past the goal. */
export function withoutStop(
  pseudocode: readonly PseudocodeLine[],
): PseudocodeLine[] {
  return pseudocode.filter(([, label]) => label !== 'arrive');
}

export function hasReachedGoal({ board, goals }: Scene): boolean {
  return goals.cells.some((goal) => board.distance[goal] !== UNREACHED);
}

/** Why the estimates led past the best route. */
function blameEstimate(
  { board, estimate, name, aim, terms }: Scene,
  best: readonly Cell[],
): string {
  // The first cell of it that was left waiting either looked too dear, or had been reached by a dear way.
  const waiting = best.findIndex((cell) => board.isFound(cell));
  const rest = board.maze.costOf(best.slice(waiting));
  if (waiting >= 0 && estimate(best[waiting]) > rest)
    return `The estimate was too high: ${numeral(estimate(best[waiting]))} at ${name(best[waiting])}, where the truth is ${numeral(rest)}.`;
  return aim.weight > 1
    ? `The weight made A* take a ${terms.cell} before its cheapest way was found.`
    : 'The estimates are inconsistent, so A* took a vertex before its cheapest way was found.';
}

/** `arrival` is a sentence that says how the route came to be complete. */
export function describeRoute(scene: Scene, arrival: string): string {
  const {
    board: { maze, path },
    findings,
    goals,
    name,
  } = scene;
  const [from, to] = [name(path.last), name(path.at(0))];
  if (path.length === 1)
    return `The route begins and ends at ${from}, so it takes 0 moves.`;
  const moves = counted(path.length - 1, 'move');
  const cost = maze.costOf(path.view());
  // The two floods seek no goal, and count moves alone.
  const hasGoal = goals.cells.length > 0;
  const best = hasGoal && findings.best ? maze.costOf(findings.best) : cost;

  if (findings.best && best < cost && findings.hasRiskyAim) {
    const blame = blameEstimate(scene, findings.best);
    return maze.hasCosts
      ? `${blame} This route costs ${numeral(cost)}, and a cheapest one, dotted, only ${numeral(best)}.`
      : `${blame} This route takes ${moves}, and a shortest one, dotted, only ${numeral(best)}.`;
  }
  if (!hasGoal || !maze.hasCosts) {
    return best < cost
      ? `This route from ${from} to ${to} takes ${moves}, but a shortest one, dotted beside it, takes only ${numeral(best)}.`
      : `${arrival} Read forwards, this is a shortest route from ${from} to ${to}, of ${moves}.`;
  }
  return best < cost
    ? `This route from ${from} to ${to} takes ${moves} and costs ${numeral(cost)}, but a cheapest one, dotted beside it, costs only ${numeral(best)}.`
    : `${arrival} Read forwards, this is a cheapest route from ${from} to ${to}, of ${moves} at a cost of ${numeral(cost)}.`;
}
